#include <stdio.h>

void adjacent(int n, char from, char to, char aux) {
    if (n == 0) return;
    adjacent(n - 1, from, to, aux);
    printf("Move disk %d from %c to %c\n", n, from, aux);
    adjacent(n - 1, to, from, aux);
    printf("Move disk %d from %c to %c\n", n, aux, to);
    adjacent(n - 1, from, to, aux);
}
