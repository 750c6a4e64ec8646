#include <stdio.h>

void ruler(int n) {
    if (n == 0) return;
    ruler(n - 1);
    printf("%d\n", n);
    ruler(n - 1);
}
