def towers(n, source, target, spare):
    if n == 1:
        print("Move disk 1 from A to C")
        return
    towers(n - 1, source, spare, target)
    print(f"Move disk {n} from {source} to {target}")
    towers(n - 1, spare, target, source)
