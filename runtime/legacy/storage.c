// 3F routines for memory, strings and sorting.
#include <stdlib.h>
#include <string.h>

#include "legacy/legacy.h"

// Only the low 16 bits of its result count, since many are declared INTEGER*2.
typedef int16_t Comparison(const void *first, const void *second);

JF_3F void *malloc_(const int32_t *bytes) { return _jf_try_allocate(*bytes); }

JF_3F void free_(void *const *address) { free(*address); }

JF_3F void *loc_(void *variable) { return variable; }

JF_3F int32_t lnblnk_(const char *text, size_t length) {
  return (int32_t)jf_trimmed_length(text, length);
}

JF_3F int32_t rindex_(const char *text, const char *part, size_t text_length, size_t part_length) {
  for (size_t end = text_length; part_length > 0 && end >= part_length; end--) {
    if (memcmp(text + end - part_length, part, part_length) == 0) {
      return (int32_t)(end - part_length + 1);
    }
  }
  return 0;
}

JF_3F void mvbits_(const uint32_t *from, const int32_t *from_position, const int32_t *count,
                   uint32_t *to, const int32_t *to_position) {
  uint64_t mask = (UINT64_C(1) << *count) - 1;
  uint64_t bits = (uint64_t)*from >> *from_position & mask;
  *to = (uint32_t)((*to & ~(mask << *to_position)) | bits << *to_position);
}

static int compare(const void *first, const void *second, void *comparison) {
  return (*(Comparison **)comparison)(first, second);
}

JF_3F void qsort_(void *array, const int32_t *count, const int32_t *element_bytes,
                  Comparison *comparison) {
  qsort_r(array, (size_t)*count, (size_t)*element_bytes, compare, (void *)&comparison);
}
