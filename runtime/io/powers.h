// Powers of ten, for conversions whose digits fit in 64 bits.
#ifndef JFLANG_IO_POWERS_H
#define JFLANG_IO_POWERS_H

#include <stdatomic.h>

#include "core/runtime.h"

// Enough for 19 digits of any REAL(8).
enum { JF_MAX_POWER = 345 };

// The first 128 bits of a power of ten. `high` is 0 until the power is first needed.
typedef struct {
  _Atomic uint64_t high;
  _Atomic uint64_t low;
} PowerBits;

extern __attribute__((visibility("hidden"))) PowerBits jf_power_bits[2 * JF_MAX_POWER + 1];

__attribute__((cold)) uint64_t jf_compute_power_bits(int exponent);

// 10**exponent, for an exponent of at most 19.
static inline uint64_t jf_power_of_ten(int exponent) {
  static const uint64_t powers[] = {1,
                                    10,
                                    100,
                                    1000,
                                    10000,
                                    100000,
                                    1000000,
                                    10000000,
                                    100000000,
                                    1000000000,
                                    10000000000,
                                    100000000000,
                                    1000000000000,
                                    10000000000000,
                                    100000000000000,
                                    1000000000000000,
                                    10000000000000000,
                                    100000000000000000,
                                    1000000000000000000,
                                    10000000000000000000U};
  return powers[exponent];
}

// The place of the highest bit of 10**exponent.
static inline int jf_log2_of_power(int exponent) { return (exponent * 217706) >> 16; }

// The first 128 bits of 10**exponent, cut off.
static inline Uint128 jf_leading_bits_of_power(int exponent) {
  PowerBits *bits = &jf_power_bits[exponent + JF_MAX_POWER];
  uint64_t high = atomic_load_explicit(&bits->high, memory_order_acquire);
  if (high == 0) {
    high = jf_compute_power_bits(exponent);
  }
  return (Uint128)high << 64 | atomic_load_explicit(&bits->low, memory_order_relaxed);
}

// Sets `rounded` to the integer nearest to value * 10**exponent / 2**(jf_log2_of_power + 1 +
// dropped), where `dropped` is from 1 to 63. Gives false if 128 bits cannot tell which that is.
static inline bool jf_round_product(uint64_t value, int exponent, int dropped, uint64_t *rounded) {
  enum { LAST_EXACT_POWER = 27 };  // the last whose bits fit in one word
  Uint128 power = jf_leading_bits_of_power(exponent);
  // This is less than 2 below the true product.
  Uint128 product =
      (Uint128)value * (uint64_t)(power >> 64) + ((Uint128)value * (uint64_t)power >> 64);
  uint64_t high = (uint64_t)(product >> 64);
  uint64_t low = (uint64_t)product;
  uint64_t halves = high >> (dropped - 1);
  *rounded = (halves >> 1) + (halves & 1);
  if (low + 1 > 1) {
    return true;
  }
  uint64_t below_half = (UINT64_C(1) << (dropped - 1)) - 1;
  bool near_tie = (high & below_half) == (low & below_half) && (halves & 1) == (low == 0);
  if (near_tie && low == 0 && exponent >= 0 && exponent <= LAST_EXACT_POWER) {
    *rounded &= ~UINT64_C(1);
    return true;
  }
  return !near_tie;
}

#endif
