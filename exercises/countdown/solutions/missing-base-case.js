function countdown(n) {
  console.log(n);
  countdown(n - 1);
  console.log(n);
}
