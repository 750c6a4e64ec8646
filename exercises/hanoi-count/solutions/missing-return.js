function countMoves(n) {
  if (n === 0) return 0;
  2 * countMoves(n - 1) + 1;
}
