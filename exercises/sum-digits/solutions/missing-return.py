def sumDigits(n):
    if n < 10:
        return n
    n % 10 + sumDigits(n // 10)
