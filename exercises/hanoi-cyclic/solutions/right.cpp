#include <iostream>

void onePegOn(int n, char from, char to, char aux);

void cyclic(int n, char from, char to, char aux) {
    if (n == 0) return;
    cyclic(n - 1, from, to, aux);
    std::cout << "Move disk " << n << " from " << from << " to " << aux << '\n';
    onePegOn(n - 1, to, from, aux);
    std::cout << "Move disk " << n << " from " << aux << " to " << to << '\n';
    cyclic(n - 1, from, to, aux);
}

void onePegOn(int n, char from, char to, char aux) {
    if (n == 0) return;
    cyclic(n - 1, from, aux, to);
    std::cout << "Move disk " << n << " from " << from << " to " << to << '\n';
    cyclic(n - 1, aux, to, from);
}
