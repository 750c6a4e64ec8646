def countdown(n):
    if n == 0:
        return
    print(n, end=" ")
    countdown(n - 1)
    print(n, end=" ")
