long long countMoves(int n) {
    if (n == 1) return 1;
    long long smaller = countMoves(n - 1);
    return smaller + 1 + smaller;
}
