#include <stdio.h>

void onePegOn(int n, char from, char to, char aux);

void cyclic(int n, char from, char to, char aux) {
    if (n == 0) return;
    cyclic(n - 1, from, to, aux);
    printf("Move disk %d from %c to %c\n", n, from, aux);
    onePegOn(n - 1, to, from, aux);
    printf("Move disk %d from %c to %c\n", n, aux, to);
    cyclic(n - 1, from, to, aux);
}

void onePegOn(int n, char from, char to, char aux) {
    if (n == 0) return;
    cyclic(n - 1, from, aux, to);
    printf("Move disk %d from %c to %c\n", n, from, to);
    cyclic(n - 1, aux, to, from);
}
