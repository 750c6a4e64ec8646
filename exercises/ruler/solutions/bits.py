def ruler(n):
    for position in range(1, 2**n):
        print((position & -position).bit_length())
