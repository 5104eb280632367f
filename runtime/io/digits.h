// Decimal digits of unsigned integers. Each function writes backwards from `end`, and gives the
// place of the first digit. Zero has no digits.
#ifndef JFLANG_IO_DIGITS_H
#define JFLANG_IO_DIGITS_H

#include <string.h>

#include "core/runtime.h"

enum { JF_CHUNK_DIGITS = 19 };
#define JF_CHUNK UINT64_C(10000000000000000000)

static inline char *jf_write_digits(char *end, uint64_t value) {
  static const char pairs[] =
      "00010203040506070809101112131415161718192021222324252627282930313233343536373839"
      "40414243444546474849505152535455565758596061626364656667686970717273747576777879"
      "8081828384858687888990919293949596979899";
  for (; value >= 10; value /= 100) {
    end -= 2;
    memcpy(end, &pairs[2 * (value % 100)], 2);
  }
  if (value > 0) {
    *--end = (char)('0' + value);
  }
  return end;
}

// Writes exactly JF_CHUNK_DIGITS digits.
static inline char *jf_write_chunk(char *end, uint64_t value) {
  memset(end - JF_CHUNK_DIGITS, '0', JF_CHUNK_DIGITS);
  jf_write_digits(end, value);
  return end - JF_CHUNK_DIGITS;
}

static inline char *jf_write_wide_digits(char *end, Uint128 value) {
  for (; value > UINT64_MAX; value /= JF_CHUNK) {
    end = jf_write_chunk(end, (uint64_t)(value % JF_CHUNK));
  }
  return jf_write_digits(end, (uint64_t)value);
}

#endif
