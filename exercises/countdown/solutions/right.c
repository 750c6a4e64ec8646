#include <stdio.h>

void countdown(int n) {
    if (n == 0) return;
    printf("%d\n", n);
    countdown(n - 1);
    printf("%d\n", n);
}
