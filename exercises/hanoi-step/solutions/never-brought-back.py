def step(n, source, target, spare):
    moveTower(n - 1, source, spare, target)
    print(f"Move disk {n} from {source} to {target}")
