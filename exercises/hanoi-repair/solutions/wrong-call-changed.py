def towers(n, source, target, spare):
    if n == 0:
        return
    towers(n - 1, source, target, spare)
    print(f"Move disk {n} from {source} to {target}")
    towers(n - 1, spare, source, target)
