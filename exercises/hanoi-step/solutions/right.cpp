#include <iostream>

void step(int n, char from, char to, char aux) {
    moveTower(n - 1, from, aux, to);
    std::cout << "Move disk " << n << " from " << from << " to " << to << '\n';
    moveTower(n - 1, aux, to, from);
}
