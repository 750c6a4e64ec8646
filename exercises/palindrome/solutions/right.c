#include <stdbool.h>
#include <string.h>

static bool mirrors(const char *text, int first, int last) {
    if (first >= last) return true;
    return text[first] == text[last] && mirrors(text, first + 1, last - 1);
}

bool isPalindrome(const char *text) {
    return mirrors(text, 0, (int)strlen(text) - 1);
}
