function countMoves(n: number): number {
  return n === 1 ? 1 : 2 * countMoves(n - 1) + 1;
}
