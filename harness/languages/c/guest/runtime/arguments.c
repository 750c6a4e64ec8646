/* Hands the host's arguments to include/towers/call.hpp. */
#include "runtime.h"

HOST("nextArgument") double host_next_argument(void);

double __towers_next_number(void) { return host_next_argument(); }
char *__towers_next_text(void) { return (char *)(size_t)host_next_argument(); }
