export function towers(n: number, from: string, to: string, aux: string): void {
  if (n > 1) towers(n - 1, from, aux, to);
  console.log(`Move disk ${n} from ${from} to ${to}`);
  if (n > 1) towers(n - 1, aux, to, from);
}
