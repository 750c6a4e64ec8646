/* At the end of the input, get_string gives NULL and the others give the largest value of their type. */
#define _GNU_SOURCE
#include "runtime.h"
#include <cs50.h>
#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Prompts and reads until `fits` takes a line, which is then returned. */
static char *ask(const char *prompt, va_list values, bool (*fits)(const char *line)) {
  char *line = NULL, *question = NULL;
  size_t room = 0;
  int length = prompt ? vasprintf(&question, prompt, values) : 0;
  bool ended;
  do {
    if (length > 0) towers_write(STDOUT, question, length);
    ended = getline(&line, &room, stdin) < 0;
    if (!ended) line[strcspn(line, "\r\n")] = '\0';
  } while (!ended && !fits(line));
  free(question);
  return ended ? NULL : line;
}

static bool is_text(const char *line) { return true; }

static bool is_char(const char *line) { return strlen(line) == 1; }

static bool is_long(const char *line) {
  char *end;
  errno = 0;
  strtoll(line, &end, 10);
  return *line && !isspace(*line) && !*end && !errno;
}

static bool is_int(const char *line) { return is_long(line) && atoll(line) == (int)atoll(line); }

static bool is_decimal(const char *line) {
  char *end;
  return *line && !line[strspn(line, "+-.0123456789")] && isfinite(strtod(line, &end)) && !*end;
}

#define GETTER(type, name, fits, value, at_end)                                                                        \
  type name(const char *prompt, ...) {                                                                                 \
    va_list values;                                                                                                    \
    va_start(values, prompt);                                                                                          \
    char *line = ask(prompt, values, fits);                                                                            \
    va_end(values);                                                                                                    \
    return line ? value : at_end;                                                                                      \
  }

GETTER(char *, get_string, is_text, line, NULL)
GETTER(char, get_char, is_char, *line, CHAR_MAX)
GETTER(int, get_int, is_int, atoi(line), INT_MAX)
GETTER(long long, get_long, is_long, atoll(line), LLONG_MAX)
GETTER(long long, get_long_long, is_long, atoll(line), LLONG_MAX)
GETTER(float, get_float, is_decimal, atof(line), FLT_MAX)
GETTER(double, get_double, is_decimal, atof(line), DBL_MAX)
