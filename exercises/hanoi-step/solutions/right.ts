function step(n: number, from: string, to: string, aux: string): void {
  if (n > 1) moveTower(n - 1, from, aux, to);
  console.log(`Move disk ${n} from ${from} to ${to}`);
  if (n > 1) moveTower(n - 1, aux, to, from);
}
