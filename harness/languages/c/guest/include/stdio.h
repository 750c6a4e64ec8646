/* Adds what Visual Studio and older compilers declare here. */
#pragma once
#include_next <stdio.h>
#ifdef __cplusplus
extern "C" {
#endif
char *gets(char *line);
char *gets_s(char *line, size_t size);
int scanf_s(const char *format, ...);
#define printf_s printf
#define sprintf_s snprintf
#ifdef __cplusplus
}
#endif
