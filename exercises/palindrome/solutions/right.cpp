#include <string>

bool isPalindrome(std::string text) {
    if (text.size() < 2) return true;
    return text.front() == text.back() && isPalindrome(text.substr(1, text.size() - 2));
}
