def hanoi(n, source, spare, target):
    if n == 0:
        return
    hanoi(n - 1, source, target, spare)
    print(f"Move disk {n} from rod {source} to rod {target}")
    hanoi(n - 1, spare, source, target)
