def towers(n, a, c, b):
    towers(n - 1, a, b, c)
    print(f"Move disk {n} from {a} to {c}")
    towers(n - 1, b, c, a)
