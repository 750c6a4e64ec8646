function hanoiRecursive(n, from, to, aux) {
  if (n === 0) return;
  hanoiRecursive(n - 1, from, aux, to);
  console.log(`Move disk ${n} from ${from} to ${to}`);
  hanoiRecursive(n - 1, aux, to, from);
}

function hanoiIterative(n, from, to, aux) {
  const waiting = [];
  while (n > 0 || waiting.length > 0) {
    for (; n > 0; n--, [to, aux] = [aux, to]) waiting.push([n, from, to, aux]);
    [n, from, to, aux] = waiting.pop();
    console.log(`Move disk ${n} from ${from} to ${to}`);
    [n, from, aux] = [n - 1, aux, from];
  }
}
