let total = 0;

function sumDigits(n) {
  if (n === 0) return total;
  total += n % 10;
  return sumDigits(Math.floor(n / 10));
}
