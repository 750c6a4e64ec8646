def ruler(n):
    if n == 0:
        return
    print(n)
    ruler(n - 1)
    ruler(n - 1)
