def towers(n, source, target, spare):
    if n == 0:
        return
    towers(n - 1, source, spare, target)
    yield f"Move disk {n} from {source} to {target}"
    yield from towers(n - 1, spare, target, source)
