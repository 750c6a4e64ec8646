#include <cmath>
#include <iostream>

void threePegs(int n, int parked, char from, char to, char aux) {
    if (n == parked) return;
    threePegs(n - 1, parked, from, aux, to);
    std::cout << "Move disk " << n << " from " << from << " to " << to << '\n';
    threePegs(n - 1, parked, aux, to, from);
}

void fourPegs(int n, char from, char to, char aux, char aux2) {
    if (n == 0) return;
    int parked = n + 1 - static_cast<int>(std::round(std::sqrt(2.0 * n + 1)));
    fourPegs(parked, from, aux, to, aux2);
    threePegs(n, parked, from, to, aux2);
    fourPegs(parked, aux, to, from, aux2);
}
