#include <iostream>

void shift(int discs, char from, char to, char aux) {
    if (discs == 0) return;
    shift(discs - 1, from, aux, to);
    std::cout << "Move the disc from " << from << " to " << to << "\n";
    shift(discs - 1, aux, to, from);
}

int main() {
    int discs;
    std::cout << "Enter the Number of Discs: ";
    std::cin >> discs;
    std::cout << "The Number of moves required are: " << (1 << discs) - 1 << "\n";
    shift(discs, 'A', 'C', 'B');
}
