def show(pegs):
    for name, disks in zip("ABC", pegs):
        print(name + "=>" + ("   " + " ".join(disks) if disks else ""))
    print()


def move(n, source, target, spare, pegs, moves_left):
    """Makes at most moves_left moves, and returns how many are then left."""
    if n == 0 or moves_left == 0:
        return moves_left
    moves_left = move(n - 1, source, spare, target, pegs, moves_left)
    if moves_left == 0:
        return 0
    pegs[target].append(pegs[source].pop())
    show(pegs)
    return move(n - 1, spare, source, target, pegs, moves_left - 1)


problem = 0
while True:
    n, m = map(int, input().split())
    if n == 0:
        break
    problem += 1
    print(f"Problem #{problem}\n")
    pegs = [[str(disk) for disk in range(n, 0, -1)], [], []]
    show(pegs)
    move(n, 0, 2, 1, pegs, m)
