// How large blocks of the heap get their pages.
#ifndef JFLANG_PROGRAM_PAGES_H
#define JFLANG_PROGRAM_PAGES_H

#include "core/runtime.h"

enum { JF_LARGE_BLOCK = 64 << 10, JF_MOST_IDLE_BLOCKS = 8 };

// One thread's use of large blocks.
typedef struct {
  size_t held;
  size_t most_held;
  size_t repeats;  // requests that stayed within most_held
  // Of blocks so large that glibc maps each by itself:
  size_t last_released;  // its size
  size_t replacements;   // requests for about the size that had just been released
  size_t idle_count;
  void *idle[JF_MOST_IDLE_BLOCKS];
} LargeBlocks;

// Both must be given the same size for one block.
void jf_note_large_allocation(LargeBlocks *use, void *address, size_t bytes);
void jf_note_large_release(LargeBlocks *use, size_t bytes);

// Takes over a released block, if the thread keeps asking for such and malloc would unmap it.
bool jf_keep_idle_block(LargeBlocks *use, void *address, size_t bytes);

// Gives a kept block of the size, or NULL. Kept blocks go before they can add much to the peak.
void *jf_take_idle_block(LargeBlocks *use, size_t bytes);

void jf_free_idle_blocks(LargeBlocks *use);

#endif
