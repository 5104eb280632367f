// Unsigned integers large enough to convert any REAL(16) exactly.
#ifndef JFLANG_IO_BIGNUM_H
#define JFLANG_IO_BIGNUM_H

#include "core/runtime.h"

// No value of any kind, nor one halfway between two, has more significant decimal digits.
enum { JF_MAX_DIGITS = 11600, JF_BIGNUM_LIMBS = 640 };

typedef struct {
  int count;  // the highest limb is not zero
  uint64_t limbs[JF_BIGNUM_LIMBS];
} Bignum;

static inline int jf_bit_length(Uint128 value) {
  uint64_t high = (uint64_t)(value >> 64);
  if (high != 0) {
    return 128 - __builtin_clzll(high);
  }
  return value != 0 ? 64 - __builtin_clzll((uint64_t)value) : 0;
}

static inline void jf_bignum_set(Bignum *number, Uint128 value) {
  number->limbs[0] = (uint64_t)value;
  number->limbs[1] = (uint64_t)(value >> 64);
  number->count = number->limbs[1] != 0 ? 2 : value != 0;
}

// The lowest 128 bits.
static inline Uint128 jf_bignum_low(const Bignum *number) {
  uint64_t high = number->count > 1 ? number->limbs[1] : 0;
  return (Uint128)high << 64 | (number->count > 0 ? number->limbs[0] : 0);
}

static inline int jf_bignum_bits(const Bignum *number) {
  int top = number->count - 1;
  return top < 0 ? 0 : 64 * top + jf_bit_length(number->limbs[top]);
}

void jf_bignum_multiply_add(Bignum *number, uint64_t factor, uint64_t addend);

// Gives the remainder.
uint64_t jf_bignum_divide(Bignum *number, uint64_t divisor);

// Multiplies by 5**fives * 2**twos and drops the fraction. Gives whether there was one.
bool jf_bignum_scale(Bignum *number, int fives, int twos);

#endif
