function power(base, exponent, modulus) {
  if (exponent === 0) return 1;
  const half = power(base, Math.floor(exponent / 2), modulus);
  const square = (half * half) % modulus;
  return exponent % 2 === 0 ? square : (square * base) % modulus;
}
