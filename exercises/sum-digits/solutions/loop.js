function sumDigits(n) {
  let sum = 0;
  for (const digit of String(n)) sum += Number(digit);
  return sum;
}
