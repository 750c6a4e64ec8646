def move_stack(n, start, end):
    if n == 0:
        return
    spare = 6 - start - end
    move_stack(n - 1, start, spare)
    print_move(start, end)
    move_stack(n - 1, spare, end)


def digit_total(n):
    return n if n < 10 else n % 10 + digit_total(n // 10)
