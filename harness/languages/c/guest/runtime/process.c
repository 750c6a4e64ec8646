/* Start-up, the heap, and the ways in which a program gives up. */
#include "runtime.h"
#include <stdint.h>
#include <stdio.h>

enum { PAGE = 65536 };

static uintptr_t heap_end, heap_limit;

void __wasm_call_ctors(void);

void towers_start(uintptr_t heap_start, uintptr_t limit, int traced) {
  heap_end = heap_start;
  heap_limit = limit;
  towers_output.channel = STDOUT;
  towers_output.threshold = traced ? 0 : OUTPUT_SIZE - OUTPUT_SLACK;
  setvbuf(stdout, NULL, _IONBF, 0);
  __wasm_call_ctors();
}

/* Doubles the memory when it is full, because each growth is slow on the host. */
void *sbrk(intptr_t increment) {
  if ((uintptr_t)increment > heap_limit - heap_end) host_out_of_memory();
  uintptr_t start = heap_end, size = __builtin_wasm_memory_size(0) * PAGE;
  heap_end += increment;
  if (heap_end > size) {
    uintptr_t wanted = heap_end < heap_limit / 2 ? 2 * heap_end : heap_limit;
    if (__builtin_wasm_memory_grow(0, (wanted - size + PAGE - 1) / PAGE) == SIZE_MAX) host_out_of_memory();
  }
  return (void *)start;
}

int REPLACE(pthread_create)(void *thread, const void *attributes, void *start, void *argument) {
  host_unsupported("Threads are not supported here.");
}

_Noreturn void abort(void) { host_crash("The program was ended by abort()."); }

_Noreturn void __assert_fail(const char *condition, const char *file, int line, const char *function) {
  char message[256];
  snprintf(message, sizeof message, "Assertion failed: %s", condition);
  host_crash(message);
}
