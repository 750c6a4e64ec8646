function move(n, from, to, aux) {
  if (n === 0) return;
  move(n - 1, from, aux, to);
  console.log(from, to);
  move(n - 1, aux, to, from);
}

const n = Number(require("fs").readFileSync(0, "utf8"));
move(n, 1, 3, 2);
