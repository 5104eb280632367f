// How large blocks of the heap get their pages.
#ifndef JFLANG_PROGRAM_PAGES_H
#define JFLANG_PROGRAM_PAGES_H

#include "core/runtime.h"

enum { JF_LARGE_BLOCK = 64 << 10 };

// One thread's use of large blocks.
typedef struct {
  size_t held;
  size_t most_held;
  size_t repeats;  // requests that stayed within most_held
} LargeBlocks;

// Both must be given the same size for one block.
void jf_note_large_allocation(LargeBlocks *use, void *address, size_t bytes);
void jf_note_large_release(LargeBlocks *use, size_t bytes);

#endif
