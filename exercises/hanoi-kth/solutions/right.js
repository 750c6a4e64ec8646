function kthMove(n, k, from, to, aux) {
  const middle = 2 ** (n - 1);
  if (k === middle) console.log(`Move disk ${n} from ${from} to ${to}`);
  else if (k < middle) kthMove(n - 1, k, from, aux, to);
  else kthMove(n - 1, k - middle, aux, to, from);
}
