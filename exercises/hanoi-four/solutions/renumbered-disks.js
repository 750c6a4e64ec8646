function threePegs(n, from, to, aux) {
  if (n === 0) return;
  threePegs(n - 1, from, aux, to);
  console.log(`Move disk ${n} from ${from} to ${to}`);
  threePegs(n - 1, aux, to, from);
}

function fourPegs(n, from, to, aux, aux2) {
  if (n === 0) return;
  const parked = n + 1 - Math.round(Math.sqrt(2 * n + 1));
  fourPegs(parked, from, aux, to, aux2);
  threePegs(n - parked, from, to, aux2);
  fourPegs(parked, aux, to, from, aux2);
}
