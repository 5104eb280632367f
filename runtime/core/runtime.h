// The entry points and layouts that compiled code uses. Every runtime file starts from here.
#ifndef JFLANG_CORE_RUNTIME_H
#define JFLANG_CORE_RUNTIME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma GCC visibility push(default)
#include "jflang_entries.h"
#pragma GCC visibility pop

// Marks a function that programs call by name, though it is not in the specs.
#define JF_EXPORT __attribute__((visibility("default")))

#define JF_COUNT(array) (sizeof(array) / sizeof((array)[0]))

typedef __int128 Int128;
typedef unsigned __int128 Uint128;

static inline size_t jf_min_size(size_t a, size_t b) { return a < b ? a : b; }

static inline size_t jf_max_size(size_t a, size_t b) { return a > b ? a : b; }

#endif
