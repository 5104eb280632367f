// Default I/O of derived types. The queue yields the data of each component of intrinsic type to
// its caller, so the core never calls I/O.
#ifndef JFLANG_CORE_ITEMS_H
#define JFLANG_CORE_ITEMS_H

#include "core/queue.h"

// Adjacent elements of an intrinsic type.
typedef struct {
  char *address;
  JfTypeCode type;
  size_t element_bytes;
  size_t count;
} ItemRun;

// Opens a queue, which the caller closes. The objects have no pointers, and all their data exists.
void jf_start_items(Queue *queue, const JfDescriptor *objects);

// Gives SUSPENDED with the next run, or else DONE or FAILED.
Progress jf_next_items(Queue *queue, ItemRun *run);

#endif
