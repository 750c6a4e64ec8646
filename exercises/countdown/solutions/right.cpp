#include <iostream>

void countdown(int n) {
    if (n == 0) return;
    std::cout << n << '\n';
    countdown(n - 1);
    std::cout << n << '\n';
}
