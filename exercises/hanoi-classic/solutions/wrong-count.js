function move(discs, from, to, aux) {
  if (discs === 0) return;
  move(discs - 1, from, aux, to);
  console.log(`Move the disc from ${from} to ${to}`);
  move(discs - 1, aux, to, from);
}

const discs = Number(prompt("Enter the Number of Discs: "));
console.log(`The Number of moves required are: ${2 ** discs}`);
move(discs, "A", "C", "B");
