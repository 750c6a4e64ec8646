/* Calls that beginners' programs make for a console, a judge or Windows, and that need do little here. */
#include "runtime.h"
#include <conio.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

int system(const char *command) { return 0; }

/* Contest programs point the standard streams at local files. They keep the sandbox's streams. */
FILE *REPLACE(freopen)(const char *path, const char *mode, FILE *stream) { return stream; }

/* These wait for a key on the console, so they take nothing from the input. */
int getch(void) { return '\r'; }
int getche(void) { return '\r'; }
int _getch(void) { return '\r'; }
int _getche(void) { return '\r'; }
int kbhit(void) { return 1; }
int _kbhit(void) { return 1; }
void clrscr(void) {}

void Sleep(DWORD milliseconds) {}
BOOL SetConsoleOutputCP(UINT page) { return 1; }
BOOL SetConsoleCP(UINT page) { return 1; }
HANDLE GetStdHandle(DWORD which) { return NULL; }
BOOL SetConsoleTextAttribute(HANDLE console, WORD colours) { return 1; }

char *gets_s(char *line, size_t size) {
  if (!fgets(line, size, stdin)) return NULL;
  line[strcspn(line, "\n")] = '\0';
  return line;
}

char *gets(char *line) { return gets_s(line, 1 << 30); }

static int scan(const char *format, va_list targets) {
  int count = vscanf(format, targets);
  for (const volatile long long *at = 0; (size_t)at < NULL_ZONE; at++) {
    if (*at) host_crash("scanf needs the address of each variable. Put & before its name.");
  }
  return count;
}

int REPLACE(scanf)(const char *format, ...) {
  va_list targets;
  va_start(targets, format);
  return scan(format, targets);
}

/* As scanf, but a size follows each target of %c, %s and %[. In WebAssembly a va_list is a plain array. */
int scanf_s(const char *format, ...) {
  enum { MAX_TARGETS = 64 };
  void *targets[MAX_TARGETS];
  int count = 0;
  va_list given;
  va_start(given, format);
  for (const char *at = format; count < MAX_TARGETS && (at = strchr(at, '%')) && *++at; at++) {
    if (*at == '%' || *at == '*') continue;
    at += strspn(at, "0123456789hlLjzt");
    if (!*at) break;
    targets[count++] = va_arg(given, void *);
    if (strchr("cs[", *at)) va_arg(given, unsigned);
  }
  return scan(format, (va_list)targets);
}
