function countMoves(n: number): number {
  return n === 0 ? 0 : 2 * countMoves(n - 1) + 1;
}

function kthMove(n: number, k: number, from: string, to: string, aux: string): string {
  const before = countMoves(n - 1);
  if (k <= before) return kthMove(n - 1, k, from, aux, to);
  if (k === before + 1) return `Move disk ${n} from ${from} to ${to}`;
  return kthMove(n - 1, k - before - 1, aux, to, from);
}
