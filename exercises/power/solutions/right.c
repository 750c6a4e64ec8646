long long power(long long base, long long exponent, long long modulus) {
    if (exponent == 0) return 1;
    long long half = power(base, exponent / 2, modulus);
    long long square = half * half % modulus;
    return exponent % 2 == 0 ? square : square * base % modulus;
}
