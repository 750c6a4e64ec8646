function towers(n, from, to, aux) {
  if (n === 0) return;
  console.log(`Move disk ${n} from ${from} to ${to}`);
  towers(n - 1, aux, to, from);
}
