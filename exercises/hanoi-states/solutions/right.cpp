#include <iostream>
#include <string>

// Each peg is kept as its text, with a space before every disk.
std::string pegs[3];
int moves_left;

void show() {
    for (int peg = 0; peg < 3; peg++) {
        std::cout << char('A' + peg) << (pegs[peg].empty() ? "=>" : "=>  ") << pegs[peg] << "\n";
    }
    std::cout << "\n";
}

void shift(int n, int from, int to, int aux) {
    if (n == 0 || moves_left == 0) return;
    shift(n - 1, from, aux, to);
    if (moves_left == 0) return;
    pegs[from].erase(pegs[from].rfind(' '));
    pegs[to] += " " + std::to_string(n);
    moves_left--;
    show();
    shift(n - 1, aux, to, from);
}

int main() {
    int n, problem = 0;
    while (std::cin >> n >> moves_left && n > 0) {
        for (std::string &peg : pegs) peg.clear();
        for (int disk = n; disk > 0; disk--) pegs[0] += " " + std::to_string(disk);
        std::cout << "Problem #" << ++problem << "\n\n";
        show();
        shift(n, 0, 2, 1);
    }
}
