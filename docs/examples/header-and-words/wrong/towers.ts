function shift(n: number, from: string, aux: string, to: string): void {
  if (n === 0) return;
  shift(n - 1, from, aux, to);
  console.log(`Take the top disk from ${from} to ${to}`);
  shift(n - 1, aux, from, to);
}

export function towers(n: number, from: string, aux: string, to: string): void {
  console.log(`PLAN for a tower of ${n} :`);
  shift(n, from, aux, to);
}
