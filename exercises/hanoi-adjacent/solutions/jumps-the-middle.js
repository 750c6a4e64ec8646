function adjacent(n, from, to, aux) {
  if (n === 0) return;
  adjacent(n - 1, from, aux, to);
  console.log(`Move disk ${n} from ${from} to ${to}`);
  adjacent(n - 1, aux, to, from);
}
