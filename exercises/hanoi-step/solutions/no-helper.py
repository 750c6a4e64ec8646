def step(n, source, target, spare):
    if n == 0:
        return
    step(n - 1, source, spare, target)
    print(f"Move disk {n} from {source} to {target}")
    step(n - 1, spare, target, source)
