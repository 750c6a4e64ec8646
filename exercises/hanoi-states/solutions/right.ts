import { readFileSync } from "node:fs";

function show(pegs: string[][]): void {
  pegs.forEach((disks, peg) => console.log("ABC"[peg] + "=>" + (disks.length ? "   " + disks.join(" ") : "")));
  console.log();
}

function* moves(n: number, from: number, to: number, aux: number): Generator<[number, number]> {
  if (n === 0) return;
  yield* moves(n - 1, from, aux, to);
  yield [from, to];
  yield* moves(n - 1, aux, to, from);
}

const numbers = readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
for (let at = 0; numbers[at] > 0; at += 2) {
  const [n, m] = numbers.slice(at);
  const pegs = [Array.from({ length: n }, (_, index) => String(n - index)), [], []];
  console.log(`Problem #${at / 2 + 1}\n`);
  show(pegs);
  // Only the top 16 or 17 disks can move in time. An even number of the others changes no direction.
  const solution = moves(Math.min(n, 16 + (n % 2)), 0, 2, 1);
  for (let step = 0; step < m; step++) {
    const [from, to] = solution.next().value;
    pegs[to].push(pegs[from].pop());
    show(pegs);
  }
}
