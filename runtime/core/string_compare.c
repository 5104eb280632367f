/* Relational operations on character values. */
#include "core/runtime.h"

static uint32_t character_at(const void *string, ptrdiff_t length, ptrdiff_t index, int32_t kind) {
  if (index >= length) {
    return ' ';
  }
  return kind == 1 ? ((const uint8_t *)string)[index] : ((const uint32_t *)string)[index];
}

int32_t _jf_string_compare(void *left, ptrdiff_t left_length, void *right, ptrdiff_t right_length,
                           int32_t kind) {
  ptrdiff_t longer = left_length > right_length ? left_length : right_length;
  for (ptrdiff_t index = 0; index < longer; index++) {
    uint32_t one = character_at(left, left_length, index, kind);
    uint32_t other = character_at(right, right_length, index, kind);
    if (one != other) {
      return one < other ? -1 : 1;
    }
  }
  return 0;
}
