// Correctly rounded decimal digits of a finite real.
#ifndef JFLANG_IO_DECIMAL_H
#define JFLANG_IO_DECIMAL_H

#include "io/bignum.h"
#include "io/real.h"

// The magnitude 0.DIGITS * 10**exponent. The first digit is not zero, so zero has none.
typedef struct {
  char *digits;
  int count;
  int exponent;
  char storage[JF_MAX_DIGITS];
} Decimal;

// Rounds to a multiple of 10**-places.
void jf_decimal_fixed(Decimal *decimal, const Real *real, int64_t places, Rounding mode);

// Rounds to `digits` significant digits, of which there must be at least one.
void jf_decimal_significant(Decimal *decimal, const Real *real, int64_t digits, Rounding mode);

#endif
