#include <iostream>

void solve(int n, int from, int to, int aux) {
    if (n == 0) return;
    solve(n - 1, from, aux, to);
    std::cout << from << ' ' << to << '\n';
    solve(n - 1, aux, to, from);
}

int main() {
    int n;
    std::cin >> n;
    std::cout << (1 << n) - 1 << '\n';
    solve(n, 1, 3, 2);
}
