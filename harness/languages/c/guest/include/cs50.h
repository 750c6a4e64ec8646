/* The input functions that Harvard's CS50 teaches. Each prints its prompt, and asks until a line fits. */
#pragma once
#include <float.h>
#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>
#ifdef __cplusplus
extern "C" {
#else
typedef char *string;
#endif
char *get_string(const char *prompt, ...);
char get_char(const char *prompt, ...);
int get_int(const char *prompt, ...);
long long get_long(const char *prompt, ...);
long long get_long_long(const char *prompt, ...);
float get_float(const char *prompt, ...);
double get_double(const char *prompt, ...);
#ifdef __cplusplus
}
#endif
