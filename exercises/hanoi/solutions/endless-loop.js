function towers(n, from, to, aux) {
  while (n > 0) {
    towers(n - 1, from, aux, to);
    console.log(`Move disk ${n} from ${from} to ${to}`);
    [from, aux] = [aux, from];
  }
}
