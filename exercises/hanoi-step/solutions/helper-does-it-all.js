function step(n, from, to, aux) {
  moveTower(n, from, to, aux);
}
