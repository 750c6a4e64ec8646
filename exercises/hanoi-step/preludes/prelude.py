def moveTower(count, start, goal, spare):
    # A loop, so that reading this does not give the step away.
    pegs = [start, goal, spare] if count % 2 == 0 else [start, spare, goal]
    for move in range(1, 2 ** max(count, 0)):
        disk = (move & -move).bit_length()
        source = pegs[(move & (move - 1)) % 3]
        target = pegs[((move | (move - 1)) + 1) % 3]
        print(f"Move disk {disk} from {source} to {target}")
