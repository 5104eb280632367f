// Reals of every kind, taken apart and put together with integer arithmetic. So conversion neither
// depends on the floating-point rounding mode nor raises a flag.
#ifndef JFLANG_IO_REAL_H
#define JFLANG_IO_REAL_H

#include "io/statement.h"

typedef enum { REAL_FINITE, REAL_INFINITE, REAL_NAN } RealClass;

// When finite, the magnitude is significand * 2**exponent.
typedef struct {
  Uint128 significand;
  int exponent;
  RealClass class;
  bool negative;
} Real;

// What truncation dropped, in units of the last place kept.
typedef enum { TAIL_NONE, TAIL_BELOW_HALF, TAIL_HALF, TAIL_ABOVE_HALF } Tail;

static inline Tail jf_tail(bool half, bool more) { return (Tail)(2 * half + more); }

// Whether a truncated magnitude must be increased by one in its last place.
static inline bool jf_rounds_away(Rounding mode, bool negative, Tail tail, bool odd) {
  switch (mode) {
    case ROUND_UP:
      return tail != TAIL_NONE && !negative;
    case ROUND_DOWN:
      return tail != TAIL_NONE && negative;
    case ROUND_ZERO:
      return false;
    case ROUND_COMPATIBLE:
      return tail >= TAIL_HALF;
    default:
      return (int)tail + odd > TAIL_HALF;
  }
}

// The bits in the significand of a real type.
int jf_real_precision(JfTypeCode type);

Real jf_load_real(const Item *item);

// Drops the lowest `bits` bits of the significand, and rounds. `inexact` tells that the true
// magnitude was a little greater.
void jf_round_real(Real *real, int bits, bool inexact, Rounding mode);

// Rounds to the item's kind. An inexact significand needs more bits than the kind has.
void jf_store_real(const Item *item, Real real, bool inexact, Rounding mode);

// Any item of at most 16 bytes as an unsigned integer, without the padding of REAL(10).
Uint128 jf_load_bits(const Item *item);
void jf_store_bits(const Item *item, Uint128 bits);

// The absolute value of an INTEGER or UNSIGNED item.
Uint128 jf_load_magnitude(const Item *item, bool *negative);

#endif
