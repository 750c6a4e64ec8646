function adjacent(n, from, to, aux) {
  if (n === 0) return;
  adjacent(n - 1, from, to, aux);
  console.log(`Move disk ${n} from ${from} to ${aux}`);
  adjacent(n - 1, to, from, aux);
  console.log(`Move disk ${n} from ${aux} to ${to}`);
  adjacent(n - 1, from, to, aux);
}
