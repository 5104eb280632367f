// What -fcheck=dangling asks of the heap.
#ifndef JFLANG_PROGRAM_TARGETS_H
#define JFLANG_PROGRAM_TARGETS_H

#include <stdatomic.h>

#include "core/runtime.h"

// True once some pointer's target is watched. Blocks are then offered to jf_quarantine.
extern atomic_bool jf_watches_targets;

// Takes over a block that is being freed, if a pointer has led into it.
bool jf_quarantine(void *block);

#endif
