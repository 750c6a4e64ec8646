#include <stdio.h>
#include <string.h>

static void swap(char *a, char *b) {
    char kept = *a;
    *a = *b;
    *b = kept;
}

static void arrange(char *letters, int placed) {
    if (letters[placed] == '\0') puts(letters);
    for (int next = placed; letters[next] != '\0'; next++) {
        swap(&letters[placed], &letters[next]);
        arrange(letters, placed + 1);
        swap(&letters[placed], &letters[next]);
    }
}

void permutations(const char *letters) {
    char copy[32];
    snprintf(copy, sizeof copy, "%s", letters);
    arrange(copy, 0);
}
