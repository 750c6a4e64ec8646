function cyclic(n: number, from: string, to: string, aux: string): void {
  if (n === 0) return;
  cyclic(n - 1, from, to, aux);
  console.log(`Move disk ${n} from ${from} to ${aux}`);
  onePegOn(n - 1, to, from, aux);
  console.log(`Move disk ${n} from ${aux} to ${to}`);
  cyclic(n - 1, from, to, aux);
}

function onePegOn(n: number, from: string, to: string, aux: string): void {
  if (n === 0) return;
  cyclic(n - 1, from, aux, to);
  console.log(`Move disk ${n} from ${from} to ${to}`);
  cyclic(n - 1, aux, to, from);
}
