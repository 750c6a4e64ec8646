#include <iostream>

void ruler(int n) {
    if (n == 0) return;
    ruler(n - 1);
    std::cout << n << '\n';
    ruler(n - 1);
}
