known = {}


def paths(rows, columns):
    if rows == 1 or columns == 1:
        return 1
    if (rows, columns) in known:
        return known[rows, columns]
    return paths(rows - 1, columns) + paths(rows, columns - 1)
