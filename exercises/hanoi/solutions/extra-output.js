function towers(n, from, to, aux) {
  if (n === 0) {
    console.log("done");
    return;
  }
  towers(n - 1, from, aux, to);
  console.log(`Move disk ${n} from ${from} to ${to}`);
  towers(n - 1, aux, to, from);
}
