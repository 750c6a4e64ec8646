function countdown(n) {
  if (n === 0) return;
  console.log(n);
  countdown(n - 1);
  console.log(n);
}
