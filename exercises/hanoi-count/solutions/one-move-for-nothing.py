def countMoves(n):
    if n == 0:
        return 1
    return 2 * countMoves(n - 1) + 1
