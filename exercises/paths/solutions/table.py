def paths(rows, columns):
    counts = [1] * columns
    for _ in range(rows - 1):
        for column in range(1, columns):
            counts[column] += counts[column - 1]
    return counts[-1]
