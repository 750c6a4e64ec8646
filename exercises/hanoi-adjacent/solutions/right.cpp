#include <iostream>

void adjacent(int n, char from, char to, char aux) {
    if (n == 0) return;
    adjacent(n - 1, from, to, aux);
    std::cout << "Move disk " << n << " from " << from << " to " << aux << '\n';
    adjacent(n - 1, to, from, aux);
    std::cout << "Move disk " << n << " from " << aux << " to " << to << '\n';
    adjacent(n - 1, from, to, aux);
}
