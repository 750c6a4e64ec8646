def paths(rows, columns, row=1, column=1, memo={}):
    if row == rows or column == columns:
        return 1
    if (row, column) not in memo:
        memo[row, column] = paths(rows, columns, row + 1, column) + paths(rows, columns, row, column + 1)
    return memo[row, column]
