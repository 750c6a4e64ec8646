function kthMove(n, k, from, to, aux) {
  const middle = 2 ** (n - 1);
  if (k === middle) return `Move disk ${n} from ${from} to ${to}`;
  if (k < middle) return kthMove(n - 1, k, from, aux, to);
  kthMove(n - 1, k - middle, aux, to, from);
}
