function towers(n: number, from: string, to: string, aux: string): void {
  if (n === 0) return;
  towers(n - 1, from, aux, to);
  console.log(`Move disk ${n} from ${from} to ${to}`);
  towers(n - 1, aux, to, from);
}
