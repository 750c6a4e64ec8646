static long long known[21][21];

long long paths(int rows, int columns) {
    if (rows == 1 || columns == 1) return 1;
    if (known[rows][columns] == 0) {
        known[rows][columns] = paths(rows - 1, columns) + paths(rows, columns - 1);
    }
    return known[rows][columns];
}
