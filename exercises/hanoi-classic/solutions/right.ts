import { createInterface } from "node:readline";

function move(discs: number, from: string, to: string, aux: string): void {
  if (discs === 0) return;
  move(discs - 1, from, aux, to);
  console.log(`Move the disc from ${from} to ${to}`);
  move(discs - 1, aux, to, from);
}

const terminal = createInterface({ input: process.stdin, output: process.stdout });
terminal.question("Enter the Number of Discs: ", (answer: string) => {
  const discs = Number(answer);
  console.log(`The Number of moves required are: ${2 ** discs - 1}`);
  move(discs, "A", "C", "B");
  terminal.close();
});
