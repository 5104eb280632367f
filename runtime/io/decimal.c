#include "io/decimal.h"

#include "io/digits.h"

// Sets the digits of the magnitude, cut off after `places` decimal places.
static Tail truncate_to(Decimal *decimal, const Real *real, int64_t places) {
  int exact_places = real->exponent < 0 ? -real->exponent : 0;  // beyond these all are zeros
  int scale = places < exact_places ? (int)places : exact_places;
  Bignum number;
  jf_bignum_set(&number, real->significand);
  bool more = jf_bignum_scale(&number, scale, real->exponent + scale + 1);
  bool half = (jf_bignum_low(&number) & 1) != 0;
  char *end = decimal->storage + sizeof decimal->storage;
  if (number.count <= 2) {
    decimal->digits = jf_write_wide_digits(end, jf_bignum_low(&number) >> 1);
  } else {
    jf_bignum_scale(&number, 0, -1);
    char *start = end;
    while (number.count > 1) {
      start = jf_write_chunk(start, jf_bignum_divide(&number, JF_CHUNK));
    }
    decimal->digits = jf_write_digits(start, (uint64_t)jf_bignum_low(&number));
  }
  decimal->count = (int)(end - decimal->digits);
  decimal->exponent = decimal->count - scale;
  return jf_tail(half, more);
}

static void round_digits(Decimal *decimal, bool negative, Tail tail, Rounding mode) {
  bool odd = decimal->count > 0 && (decimal->digits[decimal->count - 1] & 1) != 0;
  if (!jf_rounds_away(mode, negative, tail, odd)) {
    return;
  }
  while (decimal->count > 0 && decimal->digits[decimal->count - 1] == '9') {
    decimal->count--;
  }
  if (decimal->count > 0) {
    decimal->digits[decimal->count - 1]++;
  } else {
    *--decimal->digits = '1';
    decimal->count = 1;
    decimal->exponent++;
  }
}

void jf_decimal_fixed(Decimal *decimal, const Real *real, int64_t places, Rounding mode) {
  round_digits(decimal, real->negative, truncate_to(decimal, real, places), mode);
}

// The decimal exponent of a magnitude that is not zero, or one less.
static int estimate_exponent(const Real *real) {
  static const int64_t scaled_log10_of_2 = 1292913986;  // times 2**32, rounded down
  int64_t power_of_two = jf_bit_length(real->significand) + real->exponent - 1;
  return (int)((power_of_two * scaled_log10_of_2) >> 32) + 1;
}

void jf_decimal_significant(Decimal *decimal, const Real *real, int64_t digits, Rounding mode) {
  Tail tail =
      truncate_to(decimal, real, real->significand != 0 ? digits - estimate_exponent(real) : 0);
  while (decimal->count > digits) {
    char last = decimal->digits[--decimal->count];
    tail = jf_tail(last >= '5', tail != TAIL_NONE || (last != '0' && last != '5'));
  }
  round_digits(decimal, real->negative, tail, mode);
}
