def power(base, exponent, modulus):
    if exponent == 0:
        return 1
    return base * power(base, exponent - 1, modulus) % modulus
