#include "io/real.h"

#include "io/bignum.h"

typedef struct {
  int precision;
  int fraction_bits;  // REAL(10) stores its leading bit
  int exponent_bits;
} Encoding;

static const Encoding *encoding_of(JfTypeCode type) {
  static const Encoding encodings[] = {
      {11, 10, 5}, {24, 23, 8}, {53, 52, 11}, {64, 64, 15}, {113, 112, 15}};
  return &encodings[jf_real_index(type)];
}

static Uint128 bit(int index) { return (Uint128)1 << index; }

static int all_ones_exponent(const Encoding *encoding) {
  return (1 << encoding->exponent_bits) - 1;
}

// The exponent of the last place of subnormal numbers.
static int least_exponent(const Encoding *encoding) {
  return 2 - all_ones_exponent(encoding) / 2 - encoding->precision;
}

int jf_real_precision(JfTypeCode type) { return encoding_of(type)->precision; }

static char *low_bytes(Uint128 *bits, size_t count) {
  return (char *)bits + (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? sizeof *bits - count : 0);
}

Uint128 jf_load_bits(const Item *item) {
  if (item->bytes == 8) {
    return JF_LOAD_AS(uint64_t, item->address);
  }
  if (item->bytes == 4) {
    return JF_LOAD_AS(uint32_t, item->address);
  }
  Uint128 bits = 0;
  size_t count = item->type == JF_TYPE_CODE_REAL_10 ? 10 : item->bytes;
  memcpy(low_bytes(&bits, count), item->address, count);
  return bits;
}

Uint128 jf_load_magnitude(const Item *item, bool *negative) {
  Int128 value = jf_load_integer(item->address, item->bytes);
  *negative = value < 0 && !jf_is_unsigned(item->type);
  return *negative ? -(Uint128)value : jf_load_bits(item);
}

void jf_store_bits(const Item *item, Uint128 bits) {
  jf_copy_bytes(item->address, low_bytes(&bits, item->bytes), item->bytes);
}

Real jf_load_real(const Item *item) {
  const Encoding *encoding = encoding_of(item->type);
  Uint128 bits = jf_load_bits(item);
  unsigned top = (unsigned)(bits >> encoding->fraction_bits);
  int biased = (int)top & all_ones_exponent(encoding);
  Uint128 leading = bit(encoding->precision - 1);
  Real real = {.significand = bits & (leading - 1),
               .exponent = least_exponent(encoding),
               .negative = top >> encoding->exponent_bits != 0};
  if (biased == all_ones_exponent(encoding)) {
    real.class = real.significand == 0 ? REAL_INFINITE : REAL_NAN;
  } else if (biased > 0) {
    real.significand |= leading;
    real.exponent += biased - 1;
  }
  return real;
}

void jf_round_real(Real *real, int bits, bool inexact, Rounding mode) {
  Uint128 whole = real->significand;
  real->exponent += bits;
  if (bits <= 0) {
    real->significand = whole << -bits;
    return;
  }
  Uint128 halves = bits <= 128 ? whole >> (bits - 1) : 0;
  bool more = inexact || (halves != 0 ? halves << (bits - 1) : 0) != whole;
  real->significand = halves >> 1;
  real->significand +=
      jf_rounds_away(mode, real->negative, jf_tail(halves & 1, more), real->significand & 1);
}

// Rounds a finite value that is not zero, and gives its biased exponent.
static int fit(const Encoding *encoding, Real *real, bool inexact, Rounding mode) {
  int excess = jf_bit_length(real->significand) - encoding->precision;
  int subnormal_excess = least_exponent(encoding) - real->exponent;
  jf_round_real(real, excess > subnormal_excess ? excess : subnormal_excess, inexact, mode);
  if (real->significand == bit(encoding->precision)) {
    jf_round_real(real, 1, false, mode);
  }
  if (real->significand < bit(encoding->precision - 1)) {
    return 0;
  }
  int biased = real->exponent - least_exponent(encoding) + 1;
  if (biased < all_ones_exponent(encoding)) {
    return biased;
  }
  bool infinite = jf_rounds_away(mode, real->negative, TAIL_ABOVE_HALF, false);
  real->significand = infinite ? bit(encoding->precision - 1) : bit(encoding->precision) - 1;
  return all_ones_exponent(encoding) - !infinite;
}

void jf_store_real(const Item *item, Real real, bool inexact, Rounding mode) {
  const Encoding *encoding = encoding_of(item->type);
  int biased = 0;
  if (real.class != REAL_FINITE) {
    biased = all_ones_exponent(encoding);
    real.significand = (real.class == REAL_NAN ? 3 : 2) * bit(encoding->precision - 2);
  } else if (real.significand != 0) {
    biased = fit(encoding, &real, inexact, mode);
  }
  unsigned top = (unsigned)real.negative << encoding->exponent_bits | (unsigned)biased;
  jf_store_bits(item, (Uint128)top << encoding->fraction_bits |
                          (real.significand & (bit(encoding->fraction_bits) - 1)));
}
