function power(base, exponent, modulus) {
  if (exponent === 0) return 1;
  const half = Math.floor(exponent / 2);
  const square = (power(base, half, modulus) * power(base, half, modulus)) % modulus;
  return exponent % 2 === 0 ? square : (square * base) % modulus;
}
