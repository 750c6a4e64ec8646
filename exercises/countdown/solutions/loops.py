def countdown(n):
    for number in range(n, 0, -1):
        print(number)
    for number in range(1, n + 1):
        print(number)
