function sumDigits(n: number, total = 0): number {
  return n === 0 ? total : sumDigits(Math.floor(n / 10), total + (n % 10));
}
