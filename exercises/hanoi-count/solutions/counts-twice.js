function countMoves(n) {
  if (n === 0) return 0;
  return countMoves(n - 1) + 1 + countMoves(n - 1);
}
