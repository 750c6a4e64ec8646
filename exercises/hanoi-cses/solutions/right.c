#include <stdio.h>

void move(int n, int from, int to, int aux) {
    if (n == 0) return;
    move(n - 1, from, aux, to);
    printf("%d %d\n", from, to);
    move(n - 1, aux, to, from);
}

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    printf("%d\n", (1 << n) - 1);
    move(n, 1, 3, 2);
    return 0;
}
