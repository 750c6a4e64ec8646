function cost(n: number, parked: number): number {
  return 2 * fewest(parked) + 2 ** (n - parked) - 1;
}

function fewest(n: number): number {
  let best = n === 0 ? 0 : Infinity;
  for (let parked = 0; parked < n; parked++) best = Math.min(best, cost(n, parked));
  return best;
}

function threePegs(n: number, parked: number, from: string, to: string, aux: string): void {
  if (n === parked) return;
  threePegs(n - 1, parked, from, aux, to);
  console.log(`Move disk ${n} from ${from} to ${to}`);
  threePegs(n - 1, parked, aux, to, from);
}

function fourPegs(n: number, from: string, to: string, aux: string, aux2: string): void {
  if (n === 0) return;
  const best = fewest(n);
  let parked = n - 1;
  while (cost(n, parked) > best) parked--;
  fourPegs(parked, from, aux2, to, aux);
  threePegs(n, parked, from, to, aux);
  fourPegs(parked, aux2, to, from, aux);
}
