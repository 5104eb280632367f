#ifndef JFLANG_PROGRAM_HEAP_H
#define JFLANG_PROGRAM_HEAP_H

#include "core/runtime.h"

enum { JF_CACHE_LINE = 64 };

// Whether malloc is glibc's own. Any other, a checking tool's above all, must see every block.
extern bool jf_heap_is_plain;

static inline size_t jf_round_up(size_t value, size_t power_of_two) {
  return (value + power_of_two - 1) & ~(power_of_two - 1);
}

#endif
