const moves = [];

function collect(n, from, to, aux) {
  if (n === 0) return;
  collect(n - 1, from, aux, to);
  moves.push(`Move disk ${n} from ${from} to ${to}`);
  collect(n - 1, aux, to, from);
}

function towers(n, from, to, aux) {
  collect(n, from, to, aux);
  return moves;
}
