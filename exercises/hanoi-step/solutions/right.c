#include <stdio.h>

void step(int n, char from, char to, char aux) {
    moveTower(n - 1, from, aux, to);
    printf("Move disk %d from %c to %c\n", n, from, to);
    moveTower(n - 1, aux, to, from);
}
