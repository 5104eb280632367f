#include "io/powers.h"

#include "io/bignum.h"

PowerBits jf_power_bits[2 * JF_MAX_POWER + 1];

// Threads that come here together store the same values.
uint64_t jf_compute_power_bits(int exponent) {
  Bignum number;
  jf_bignum_set(&number, 1);
  jf_bignum_scale(&number, exponent, exponent + 127 - jf_log2_of_power(exponent));
  PowerBits *bits = &jf_power_bits[exponent + JF_MAX_POWER];
  atomic_store_explicit(&bits->low, number.limbs[0], memory_order_relaxed);
  atomic_store_explicit(&bits->high, number.limbs[1], memory_order_release);
  return number.limbs[1];
}
