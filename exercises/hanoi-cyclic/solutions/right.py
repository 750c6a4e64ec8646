def cyclic(n, source, target, spare):
    if n == 0:
        return
    cyclic(n - 1, source, target, spare)
    print(f"Move disk {n} from {source} to {spare}")
    one_peg_on(n - 1, target, source, spare)
    print(f"Move disk {n} from {spare} to {target}")
    cyclic(n - 1, source, target, spare)


def one_peg_on(n, source, target, spare):
    if n == 0:
        return
    cyclic(n - 1, source, spare, target)
    print(f"Move disk {n} from {source} to {target}")
    cyclic(n - 1, spare, target, source)
