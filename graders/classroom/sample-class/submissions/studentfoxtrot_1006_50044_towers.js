function towers(n, from, to, aux) {
  if (n > 0) {
    towers(n - 1, from, aux, to);
    console.log("Move disc " + n + " from " + from + " to " + to);
    towers(n - 1, aux, to, from);
  }
}
