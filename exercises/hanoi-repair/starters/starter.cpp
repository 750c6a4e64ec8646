#include <iostream>

void towers(int n, char from, char to, char aux) {
    if (n == 0) return;
    towers(n - 1, from, aux, to);
    std::cout << "Move disk " << n << " from " << from << " to " << to << '\n';
    towers(n - 1, aux, from, to);
}
