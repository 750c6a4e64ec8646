#include <map>
#include <utility>

std::map<std::pair<int, int>, long long> known;

long long paths(int rows, int columns) {
    if (rows == 1 || columns == 1) return 1;
    auto found = known.find({rows, columns});
    if (found != known.end()) return found->second;
    return known[{rows, columns}] = paths(rows - 1, columns) + paths(rows, columns - 1);
}
