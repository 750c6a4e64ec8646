/* All output goes into one buffer. The usual calls reach it directly, which is several times faster than stdio. */
#include "runtime.h"
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/uio.h>

#define INLINE static inline __attribute__((always_inline))

struct output towers_output;

INLINE char *begin(int channel) {
  if (towers_output.channel != channel) {
    host_drain();
    towers_output.channel = channel;
  }
  return towers_output.bytes + towers_output.used;
}

INLINE void commit(const char *end) {
  towers_output.used = end - towers_output.bytes;
  if (towers_output.used > towers_output.threshold) host_drain();
}

INLINE char *put_integer(char *at, long long value) {
  if (value < 0) *at++ = '-';
  unsigned long long rest = value < 0 ? -(unsigned long long)value : value;
  for (unsigned long long shorter = rest; shorter >= 10; shorter /= 10) at++;
  char *end = at + 1;
  do *at-- = '0' + rest % 10;
  while (rest /= 10);
  return end;
}

void towers_write(int channel, const char *bytes, size_t length) {
  while (length > 0) {
    char *at = begin(channel);
    size_t room = OUTPUT_SIZE - towers_output.used;
    size_t part = length < room ? length : room;
    /* memory.copy leaves compiled code, which costs more than a short loop. */
    if (part > 32) memcpy(at, bytes, part);
    else for (size_t i = 0; i < part; i++) ((volatile char *)at)[i] = bytes[i];
    commit(at + part);
    bytes += part;
    length -= part;
  }
}

void towers_write_integer(int channel, long long value) { commit(put_integer(begin(channel), value)); }

ssize_t write(int descriptor, const void *bytes, size_t length) {
  if (descriptor != STDOUT && descriptor != STDERR) return errno = EBADF, -1;
  towers_write(descriptor, bytes, length);
  return length;
}

ssize_t writev(int descriptor, const struct iovec *parts, int count) {
  ssize_t total = 0;
  for (int i = 0; i < count; i++) {
    if (write(descriptor, parts[i].iov_base, parts[i].iov_len) < 0) return -1;
    total += parts[i].iov_len;
  }
  return total;
}

/* Prints a short text with plain conversions. For anything else it prints nothing and returns -1. */
INLINE int print_plainly(const char *format, va_list values) {
  char *start = begin(STDOUT), *at = start;
  const char *last = start + OUTPUT_SLACK - sizeof "-9223372036854775808";
  for (; *format; format++) {
    if (at >= last) return -1;
    if (*format != '%') {
      *at++ = *format;
      continue;
    }
    char conversion = *++format;
    if (conversion == 'c') *at++ = va_arg(values, int);
    else if (conversion == 'd' || conversion == 'i') at = put_integer(at, va_arg(values, int));
    else if (conversion == 's') {
      const char *text = va_arg(values, const char *);
      if (!text) return -1;
      if ((size_t)text < NULL_ZONE) host_crash("%s needs a string, but was given a char or a number. Use %c or %d.");
      while (*text && at < last) *at++ = *text++;
      if (*text) return -1;
    } else return -1;
  }
  commit(at);
  return at - start;
}

INLINE int print(FILE *stream, const char *format, va_list values) {
  if ((size_t)stream < NULL_ZONE) host_crash("This file is not open. Programs cannot open files here.");
  int count = stream == stdout ? print_plainly(format, values) : -1;
  return count < 0 ? vfprintf(stream, format, values) : count;
}

int REPLACE(printf)(const char *format, ...) {
  va_list values;
  va_start(values, format);
  return print(stdout, format, values);
}

int REPLACE(fprintf)(FILE *stream, const char *format, ...) {
  va_list values;
  va_start(values, format);
  return print(stream, format, values);
}

int REPLACE(putchar)(int character) {
  char *at = begin(STDOUT);
  *at = character;
  commit(at + 1);
  return (unsigned char)character;
}

int REPLACE(puts)(const char *text) { return REPLACE(printf)("%s\n", text); }

/* Stdio holds no output back, and fflush(stdin) must not throw the rest of the input away. */
int REPLACE(fflush)(FILE *stream) { return 0; }
int REPLACE(setvbuf)(FILE *stream, char *buffer, int mode, size_t size) { return 0; }
void REPLACE(setbuf)(FILE *stream, char *buffer) {}
