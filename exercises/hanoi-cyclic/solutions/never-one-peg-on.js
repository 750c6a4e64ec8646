function cyclic(n, from, to, aux) {
  if (n === 0) return;
  cyclic(n - 1, from, to, aux);
  console.log(`Move disk ${n} from ${from} to ${aux}`);
  cyclic(n - 1, to, aux, from);
  cyclic(n - 1, aux, from, to);
  console.log(`Move disk ${n} from ${aux} to ${to}`);
  cyclic(n - 1, from, to, aux);
}
