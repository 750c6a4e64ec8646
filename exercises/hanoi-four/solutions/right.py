def cost(n, parked):
    return 2 * fewest(parked) + 2 ** (n - parked) - 1


def fewest(n):
    return min((cost(n, parked) for parked in range(n)), default=0)


def three_pegs(n, parked, source, target, spare):
    if n == parked:
        return
    three_pegs(n - 1, parked, source, spare, target)
    print(f"Move disk {n} from {source} to {target}")
    three_pegs(n - 1, parked, spare, target, source)


def fourPegs(n, source, target, spare, aux2):
    if n == 0:
        return
    parked = min(range(n), key=lambda parked: cost(n, parked))
    fourPegs(parked, source, spare, target, aux2)
    three_pegs(n, parked, source, target, aux2)
    fourPegs(parked, spare, target, source, aux2)
