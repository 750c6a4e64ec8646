// Optimised copies of the containers that exercises use most. Calls to a submission's own, unoptimised
// instances of the same functions are sent here.
#include <__config>
#undef _LIBCPP_EXCLUDE_FROM_EXPLICIT_INSTANTIATION
#define _LIBCPP_EXCLUDE_FROM_EXPLICIT_INSTANTIATION

#include <deque>
#include <stack>
#include <string>
#include <vector>

template class std::basic_string<char>;
template class std::vector<char>;
template class std::vector<int>;
template class std::vector<std::string>;
template class std::stack<int>;

template std::string std::operator+(std::string &&, std::string &&);
template std::string std::operator+(std::string &&, const std::string &);
template std::string std::operator+(std::string &&, const char *);
template std::string std::operator+(std::string &&, char);
template std::string std::operator+(const char *, std::string &&);
