function hanoi(n) {
  let step = 0;
  function shift(disk, from, to, aux) {
    if (disk === 0) return;
    shift(disk - 1, from, aux, to);
    console.log(`${++step}. disk ${disk}: ${from} -> ${to}`);
    shift(disk - 1, aux, to, from);
  }
  shift(n, "A", "C", "B");
  console.log(`Moves needed: ${step}`);
}
