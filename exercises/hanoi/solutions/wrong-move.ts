function towers(n: number, from: string, to: string, aux: string): string[] {
  if (n === 0) return [];
  const move = `Move disk ${n} from ${to} to ${from}`;
  return [...towers(n - 1, from, aux, to), move, ...towers(n - 1, aux, to, from)];
}
