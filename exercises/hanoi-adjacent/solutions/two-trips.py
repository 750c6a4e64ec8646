def adjacent(n, source, target, spare):
    if n == 0:
        return
    adjacent(n - 1, source, target, spare)
    print(f"Move disk {n} from {source} to {spare}")
    adjacent(n - 1, target, source, spare)
    print(f"Move disk {n} from {spare} to {target}")
