#include <stdio.h>

void towers(int n, char from, char to, char aux) {
    if (n == 0) return;
    towers(n - 1, from, aux, to);
    printf("Move disk %d from %c to %c\n", n, from, to);
    towers(n - 1, aux, from, to);
}
