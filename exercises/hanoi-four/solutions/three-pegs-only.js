function fourPegs(n, from, to, aux, aux2) {
  if (n === 0) return;
  fourPegs(n - 1, from, aux, to, aux2);
  console.log(`Move disk ${n} from ${from} to ${to}`);
  fourPegs(n - 1, aux, to, from, aux2);
}
