function adjacent(n: number, from: string, to: string, aux: string): string[] {
  if (n === 0) return [];
  const across = adjacent(n - 1, from, to, aux);
  const back = adjacent(n - 1, to, from, aux);
  const move = (start: string, end: string): string => `Move disk ${n} from ${start} to ${end}`;
  return [...across, move(from, aux), ...back, move(aux, to), ...across];
}
