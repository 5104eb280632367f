// Numbers with more precision than a double's, as the sum of two.
#ifndef JFLANG_INTRINSICS_PAIRS_H
#define JFLANG_INTRINSICS_PAIRS_H

#include "core/types.h"

typedef struct {
  double high, low;
} Pair;

// The first 26 bits. Its product with another such, or with what another leaves, is exact.
static inline double jf_head(double x) {
  uint64_t bits = JF_LOAD_AS(uint64_t, &x) & ~UINT64_C(0x7FFFFFF);
  return JF_LOAD_AS(double, &bits);
}

static inline Pair jf_pair_of(long double x) { return (Pair){(double)x, (double)(x - (double)x)}; }

// One whose high part is a head.
static inline Pair jf_headed_pair_of(long double x) {
  double head = jf_head((double)x);
  return (Pair){head, (double)(x - head)};
}

static inline double jf_rounded(Pair x) { return x.high + x.low; }

// The first term is zero, or not less than the second in size.
static inline Pair jf_exact_sum(double larger, double smaller) {
  double sum = larger + smaller;
  return (Pair){sum, smaller - (sum - larger)};
}

// The start, plus the slope times the distance, plus a small term. The slope's high part is a head,
// and so is the distance's.
static inline Pair jf_advanced(Pair start, Pair slope, double head, double tail, double small) {
  Pair sum = jf_exact_sum(start.high, slope.high * head);
  sum.low += start.low + (slope.high * tail + slope.low * (head + tail)) + small;
  return sum;
}

// Its high part is a head.
static inline Pair jf_quotient(Pair dividend, Pair divisor) {
  double inverse = 1 / jf_rounded(divisor);
  double quotient = jf_head(jf_rounded(dividend) * inverse);
  double head = jf_head(divisor.high);
  double remainder = dividend.high - quotient * head + dividend.low -
                     quotient * (divisor.high - head + divisor.low);
  return (Pair){quotient, remainder * inverse};
}

#endif
