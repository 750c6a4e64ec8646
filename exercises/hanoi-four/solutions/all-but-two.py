def fourPegs(n, source, target, spare, aux2):
    if n == 0:
        return
    if n == 1:
        print(f"Move disk 1 from {source} to {target}")
        return
    fourPegs(n - 2, source, spare, target, aux2)
    print(f"Move disk {n - 1} from {source} to {aux2}")
    print(f"Move disk {n} from {source} to {target}")
    print(f"Move disk {n - 1} from {aux2} to {target}")
    fourPegs(n - 2, spare, target, source, aux2)
