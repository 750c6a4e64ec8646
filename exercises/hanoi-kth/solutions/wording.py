def kthMove(n, k, source, target, spare):
    middle = 2 ** (n - 1)
    if k == middle:
        print(f"Move disc {n} from {source} to {target}")
    elif k < middle:
        kthMove(n - 1, k, source, spare, target)
    else:
        kthMove(n - 1, k - middle, spare, target, source)
