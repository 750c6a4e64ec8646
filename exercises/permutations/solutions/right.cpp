#include <iostream>
#include <string>

void arrange(std::string placed, std::string left) {
    if (left.empty()) std::cout << placed << '\n';
    for (size_t index = 0; index < left.size(); index++) {
        arrange(placed + left[index], left.substr(0, index) + left.substr(index + 1));
    }
}

void permutations(std::string letters) {
    arrange("", letters);
}
