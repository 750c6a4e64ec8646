const fewest = [0];
const bestParked = [0];

function plan(n) {
  for (let height = fewest.length; height <= n; height++) {
    const costs = fewest.map((moves, parked) => 2 * moves + 2 ** (height - parked) - 1);
    fewest.push(Math.min(...costs));
    bestParked.push(costs.indexOf(fewest[height]));
  }
  return bestParked[n];
}

function threePegs(n, parked, from, to, aux) {
  if (n === parked) return;
  threePegs(n - 1, parked, from, aux, to);
  console.log(`Move disk ${n} from ${from} to ${to}`);
  threePegs(n - 1, parked, aux, to, from);
}

function fourPegs(n, from, to, aux, aux2) {
  if (n === 0) return;
  const parked = plan(n);
  fourPegs(parked, from, aux, to, aux2);
  threePegs(n, parked, from, to, aux2);
  fourPegs(parked, aux, to, from, aux2);
}
