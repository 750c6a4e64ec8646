#include <stdio.h>

void kthMove(int n, long long k, char from, char to, char aux) {
    long long middle = 1LL << (n - 1);
    if (k == middle) printf("Move disk %d from %c to %c\n", n, from, to);
    else if (k < middle) kthMove(n - 1, k, from, aux, to);
    else kthMove(n - 1, k - middle, aux, to, from);
}
