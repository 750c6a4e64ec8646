def towers(n, source, target, spare):
    if n == 0:
        return
    towers(n - 1, source, spare, target)
    print(f"Move disk {n} from {source} to {target}")
    towers(n, spare, target, source)
