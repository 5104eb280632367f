/* Relational operations on character values. */
#include "core/bytes.h"

static uint32_t character_at(const void *string, ptrdiff_t length, ptrdiff_t index, int32_t kind) {
  return index < length ? jf_code_at(string, index, kind) : jf_blank_code(kind);
}

__attribute__((noinline)) static int32_t compare_wide(const void *left, ptrdiff_t left_length,
                                                      const void *right, ptrdiff_t right_length,
                                                      int32_t kind) {
  size_t common = (size_t)((left_length < right_length ? left_length : right_length) * kind);
  ptrdiff_t same = common == 0 ? 0 : (ptrdiff_t)jf_mismatch(left, right, common) / kind;
  for (ptrdiff_t index = same; index < left_length || index < right_length; index++) {
    uint32_t one = character_at(left, left_length, index, kind);
    uint32_t other = character_at(right, right_length, index, kind);
    if (one != other) {
      return one < other ? -1 : 1;
    }
  }
  return 0;
}

__attribute__((noinline)) static int32_t compare_bytes(const void *left, ptrdiff_t left_length,
                                                       const void *right, ptrdiff_t right_length) {
  bool is_left_longer = left_length > right_length;
  size_t common = (size_t)(is_left_longer ? right_length : left_length);
  // An empty string may have no address. The analyser cannot tell that no byte is then read.
#ifdef __clang_analyzer__
  __builtin_assume(right != NULL);
#endif
  size_t at = right == NULL ? 0 : jf_mismatch(left, right, common);
  if (at < common) {
    return ((const uint8_t *)left)[at] - ((const uint8_t *)right)[at];
  }
  size_t excess = (size_t)(is_left_longer ? left_length : right_length) - common;
  if (excess == 0) {
    return 0;
  }
  const char *rest = (const char *)(is_left_longer ? left : right) + common;
  at = jf_mismatch(rest, NULL, excess);
  int32_t order = at < excess ? (uint8_t)rest[at] - ' ' : 0;
  return is_left_longer ? order : -order;
}

int32_t _jf_string_compare(void *left, ptrdiff_t left_length, void *right, ptrdiff_t right_length,
                           int32_t kind) {
  if (kind != 1) {
    return compare_wide(left, left_length, right, right_length, kind);
  }
  // Most strings differ early, and this needs no frame.
  if (left_length >= JF_VECTOR && right_length >= JF_VECTOR) {
    size_t at = jf_mismatch(left, right, JF_VECTOR);
    if (at < JF_VECTOR) {
      return ((const uint8_t *)left)[at] - ((const uint8_t *)right)[at];
    }
  }
  return compare_bytes(left, left_length, right, right_length);
}
