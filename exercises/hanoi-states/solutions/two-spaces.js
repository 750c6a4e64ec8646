const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let pegs;
let movesLeft;

// Each peg keeps its text at every height, so that no line is built twice.
function push(peg, disk) {
  const below = peg.at(-1);
  peg.push({ disk, text: below.text + (peg.length === 1 ? "  " : " ") + disk });
}

function show() {
  console.log(pegs.map((peg) => peg.at(-1).text + "\n").join(""));
}

function move(n, from, to, aux) {
  if (n === 0 || movesLeft === 0) return;
  move(n - 1, from, aux, to);
  if (movesLeft === 0) return;
  push(pegs[to], pegs[from].pop().disk);
  movesLeft--;
  show();
  move(n - 1, aux, to, from);
}

for (let problem = 1; numbers[0] > 0; problem++) {
  const n = numbers.shift();
  movesLeft = numbers.shift();
  pegs = ["A=>", "B=>", "C=>"].map((text) => [{ text }]);
  for (let disk = n; disk > 0; disk--) push(pegs[0], disk);
  console.log(`Problem #${problem}\n`);
  show();
  move(n, 0, 2, 1);
}
