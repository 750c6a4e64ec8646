function towers(n, from, to, aux) {
  if (n === 0) return;
  towers(n - 1, from, aux, to);
  console.log(`Move disk ${n} from ${from} to ${to}`);
  tower(n - 1, aux, to, from);
}
