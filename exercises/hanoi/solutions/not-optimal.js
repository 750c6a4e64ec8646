function move(n, from, to, aux) {
  if (n === 0) return;
  move(n - 1, from, aux, to);
  console.log(`Move disk ${n} from ${from} to ${to}`);
  move(n - 1, aux, to, from);
}

function towers(n, from, to, aux) {
  move(n, from, aux, to);
  move(n, aux, to, from);
}
