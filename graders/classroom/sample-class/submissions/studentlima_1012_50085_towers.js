function towers(n, from, to, aux) {
  if (n == 1) {
    console.log("Move disk 1 from " + from + " to " + to);
    return;
  }
  towers(n - 1, from, to, aux);
  console.log("Move disk " + n + " from " + from + " to " + to);
  towers(n - 1, aux, to, from);
}
