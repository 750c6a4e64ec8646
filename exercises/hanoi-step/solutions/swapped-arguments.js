function step(n, from, to, aux) {
  moveTower(n - 1, from, aux, to);
  console.log(`Move disk ${n} from ${from} to ${to}`);
  moveTower(n - 1, aux, from, to);
}
