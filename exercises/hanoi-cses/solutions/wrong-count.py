def move(n, source, target, spare):
    if n == 0:
        return
    move(n - 1, source, spare, target)
    print(source, target)
    move(n - 1, spare, target, source)


n = int(input())
print(2**n)
move(n, 1, 3, 2)
