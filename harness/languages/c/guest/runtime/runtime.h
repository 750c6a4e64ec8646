/* What the parts of the runtime library share. The host's side of each name is in run/. */
#pragma once
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define HOST(name) __attribute__((import_module("towers"), import_name(name)))

/* A submission that calls NAME gets this function, while the C library goes on using its own. */
#define REPLACE(name) student_##name

/* Addresses below this belong to nothing. */
#define NULL_ZONE 1024

enum channel { STDOUT = 1, STDERR = 2, RETURNED = 3 };
enum { OUTPUT_SIZE = 32768, OUTPUT_SLACK = 512 };

/* The only output buffer. The host reads it in place, so a trap loses nothing. */
extern struct output {
  int channel;
  size_t used;
  /* Drained once it holds more than this, which always leaves OUTPUT_SLACK bytes free. */
  size_t threshold;
  char bytes[OUTPUT_SIZE];
} towers_output;

HOST("drain") void host_drain(void);
HOST("crash") __attribute__((noreturn)) void host_crash(const char *message);
HOST("unsupported") __attribute__((noreturn)) void host_unsupported(const char *message);
HOST("outOfMemory") __attribute__((noreturn)) void host_out_of_memory(void);

void towers_write(int channel, const char *bytes, size_t length);
void towers_write_integer(int channel, long long value);

#ifdef __cplusplus
}
#endif
