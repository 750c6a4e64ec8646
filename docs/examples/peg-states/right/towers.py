def hanoi_solver(n):
    pegs = [list(range(n, 0, -1)), [], []]
    lines = ["{} {} {}".format(*pegs)]

    def shift(height, source, target, spare):
        if height == 0:
            return
        shift(height - 1, source, spare, target)
        pegs[target].append(pegs[source].pop())
        lines.append("{} {} {}".format(*pegs))
        shift(height - 1, spare, target, source)

    shift(n, 0, 2, 1)
    return "\n".join(lines)
