const moves: string[] = [];

function move(n: number, from: number, to: number): void {
  if (n === 0) return;
  const aux = 6 - from - to;
  move(n - 1, from, aux);
  moves.push(`${from} ${to}`);
  move(n - 1, aux, to);
}

move(Number(prompt()), 1, 3);
console.log(moves.length);
console.log(moves.join("\n"));
