function shift(discs, from, to, aux) {
  if (discs === 0) return;
  shift(discs - 1, from, aux, to);
  console.log(`Move the disc from ${from} to ${to}`);
  shift(discs - 1, aux, to, from);
}

console.log("Welcome to Hanoi!");
const discs = Number(prompt("How tall is your tower? "));
console.log(`${2 ** discs - 1} moves`);
shift(discs, "A", "C", "B");
