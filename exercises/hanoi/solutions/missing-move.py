def towers(n, source, target, spare):
    if n == 1:
        print(f"Move disk 1 from {source} to {target}")
    else:
        towers(n - 1, source, spare, target)
        towers(n - 1, spare, target, source)
