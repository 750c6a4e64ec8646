def towers(n, source, spare, target):
    if n > 0:
        towers(n - 1, source, target, spare)
        print(f"Move disk {n} from {source} to {target}")
        towers(n - 1, spare, source, target)
