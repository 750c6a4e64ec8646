def countMoves(n):
    return 2**n - 1
