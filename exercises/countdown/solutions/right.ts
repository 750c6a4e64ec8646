function* countdown(n: number): Generator<number> {
  if (n === 0) return;
  yield n;
  yield* countdown(n - 1);
  yield n;
}
