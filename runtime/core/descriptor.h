// Reading descriptors.
#ifndef JFLANG_CORE_DESCRIPTOR_H
#define JFLANG_CORE_DESCRIPTOR_H

#include "core/runtime.h"

enum { JF_MAX_RANK = 15 };

// A descriptor's contents, in a form that can be declared and assigned.
typedef struct {
  char *base;
  size_t element_bytes;
  JfTypeCode type;
  int rank;
  JfDimension dims[JF_MAX_RANK];
} Array;

void jf_array_from_descriptor(Array *array, const JfDescriptor *descriptor);

size_t jf_array_count(const Array *array);

// The distance in bytes from the first element to the one at `index` in array element order.
ptrdiff_t jf_array_offset(const Array *array, size_t index);

// Drops the leading dimensions that are contiguous, and gives the number of elements they held.
// Each element of what remains starts such a run.
size_t jf_array_take_run(Array *array);

#endif
