const isEven = (n: number): boolean => n % 2 === 0;
const times = (a: number, b: number, modulus: number): number => (a * b) % modulus;

function power(base: number, exponent: number, modulus: number): number {
  if (exponent === 0) return 1;
  if (isEven(exponent)) return power(times(base, base, modulus), exponent / 2, modulus);
  return times(base, power(base, exponent - 1, modulus), modulus);
}
