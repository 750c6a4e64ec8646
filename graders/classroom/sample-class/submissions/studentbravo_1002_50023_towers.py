def towers(n, source, target, spare):
    """Print the moves that carry n disks from source to target."""
    if n == 0:
        return
    towers(n - 1, source, spare, target)
    print(f"Move disk {n} from {source} to {target}")
    towers(n - 1, spare, target, source)


disks = int(input("How many disks? "))
towers(disks, "A", "C", "B")
