/* Relational operations on character values. */
#include "core/types.h"

static uint32_t character_at(const void *string, ptrdiff_t length, ptrdiff_t index, int32_t kind) {
  return index < length ? jf_code_at(string, index, kind) : jf_blank_code(kind);
}

// Skips, a word at a time, most of the default characters in which two strings agree.
static ptrdiff_t skip_equal(const char *shorter, ptrdiff_t common, const char *longer,
                            ptrdiff_t length) {
  enum { WORD = sizeof(uint64_t) };
  const uint64_t blanks = 0x2020202020202020;
  ptrdiff_t index = 0;
  while (index + WORD <= common &&
         JF_LOAD_AS(uint64_t, shorter + index) == JF_LOAD_AS(uint64_t, longer + index)) {
    index += WORD;
  }
  while (index < common && shorter[index] == longer[index]) {
    index++;
  }
  while (index >= common && index + WORD <= length &&
         JF_LOAD_AS(uint64_t, longer + index) == blanks) {
    index += WORD;
  }
  return index;
}

int32_t _jf_string_compare(void *left, ptrdiff_t left_length, void *right, ptrdiff_t right_length,
                           int32_t kind) {
  ptrdiff_t longer = left_length > right_length ? left_length : right_length;
  ptrdiff_t start = 0;
  if (kind == 1) {
    start = left_length < right_length ? skip_equal(left, left_length, right, longer)
                                       : skip_equal(right, right_length, left, longer);
  }
  for (ptrdiff_t index = start; index < longer; index++) {
    uint32_t one = character_at(left, left_length, index, kind);
    uint32_t other = character_at(right, right_length, index, kind);
    if (one != other) {
      return one < other ? -1 : 1;
    }
  }
  return 0;
}
