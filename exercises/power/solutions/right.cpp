long long power(long long base, long long exponent, long long modulus) {
    if (exponent == 0) return 1;
    long long rest = power(base * base % modulus, exponent / 2, modulus);
    return exponent % 2 == 0 ? rest : rest * base % modulus;
}
