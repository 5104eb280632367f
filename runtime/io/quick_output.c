#include "io/quick_output.h"

#include <endian.h>
#include <stdlib.h>

#include "io/powers.h"
#include "io/real_output.h"

enum { MAX_WIDTH = 32, MAX_DIGITS = 17, WORD_DIGITS = 8, EXPONENT_DIGITS = 2 };

// The magnitude is significand * 2**(top - 63), and the significand's highest bit is set.
typedef struct {
  uint64_t significand;
  int top;
} Binary;

// A number as it is written: `digits`, with a decimal symbol before the last `places` of them.
typedef struct {
  uint64_t digits;
  int places;
  int whole_digits;
  int exponent;
  int suffix;  // the characters of the exponent, or the blanks in its place
  bool has_exponent;
} Layout;

static inline int count_digits(uint64_t value) {
  int estimate = ((64 - __builtin_clzll(value | 1)) * 1233) >> 12;
  return estimate + (value >= jf_power_of_ten(estimate));
}

// The last `count` of 8 digits, the first of them in the lowest byte.
static inline uint64_t digits_of(uint32_t value, int count) {
  uint64_t fours = value / 10000 | (uint64_t)(value % 10000) << 32;
  uint64_t hundreds = (fours * 10486 >> 20) & UINT64_C(0x0000007F0000007F);
  uint64_t pairs = hundreds | (fours - 100 * hundreds) << 16;
  uint64_t tens = (pairs * 103 >> 10) & UINT64_C(0x000F000F000F000F);
  uint64_t word = (tens | (pairs - 10 * tens) << 8) | UINT64_C(0x3030303030303030);
  return word >> (8 * (WORD_DIGITS - count) & 63);
}

// Writes the digits, and as many other bytes after them as make up a word.
static inline char *put_word(char *out, uint32_t value, int count) {
  JF_STORE_AS(uint64_t, out, htole64(digits_of(value, count)));
  return out + count;
}

static inline char *put_digits(char *out, uint64_t value, int count) {
  const uint64_t word = 100000000;
  if (count > 2 * WORD_DIGITS) {
    out = put_word(out, (uint32_t)(value / (word * word)), count - 2 * WORD_DIGITS);
    value %= word * word;
    count = 2 * WORD_DIGITS;
  }
  if (count > WORD_DIGITS) {
    out = put_word(out, (uint32_t)(value / word), count - WORD_DIGITS);
    value %= word;
    count = WORD_DIGITS;
  }
  return put_word(out, (uint32_t)value, count);
}

// Writes the blanks and the sign that come before `length` characters at the right of the field.
static inline char *put_prefix(char *field, int width, int length, bool negative) {
  memset(field, ' ', MAX_WIDTH);
  char *out = field + width - length;
  out[-negative] = '-';  // without a sign, the number takes this place
  return out;
}

__attribute__((flatten, hot)) size_t jf_quick_write_integer(char *field, const Edit *edit,
                                                            const Modes *modes, const Item *item) {
  if (item->bytes > sizeof(int64_t) || modes->sign == SIGN_PLUS || edit->digits == 0) {
    return 0;
  }
  int64_t value = (int64_t)jf_load_integer(item->address, item->bytes);
  bool negative = value < 0;
  uint64_t magnitude = negative ? -(uint64_t)value : (uint64_t)value;
  int count = count_digits(magnitude | 1);
  if (edit->kind == EDIT_I && count < edit->digits) {
    count = edit->digits;
  }
  if (count > 3 * WORD_DIGITS) {
    return 0;
  }
  int width = edit->width == 0 ? count + negative : edit->width;
  if (width < count + negative || width > MAX_WIDTH) {
    return 0;
  }
  put_digits(put_prefix(field, width, count, negative), magnitude, count);
  return (size_t)width;
}

// Gives false for a value that is not finite, or is subnormal. Zero has no significand.
static inline bool take_apart(uint64_t bits, int fraction_bits, int bias, Binary *binary) {
  int biased = (int)(bits >> fraction_bits) & (2 * bias + 1);
  uint64_t fraction = bits << (64 - fraction_bits) >> 1;
  if (biased == 0) {
    *binary = (Binary){0};
    return fraction == 0;
  }
  *binary = (Binary){fraction | UINT64_C(1) << 63, biased - bias};
  return biased <= 2 * bias;
}

// Rounds the magnitude times 10**places to an integer.
static inline bool round_to_places(Binary binary, int places, uint64_t *digits) {
  int dropped = 62 - binary.top - jf_log2_of_power(places);
  if (dropped > 64 || binary.significand == 0) {
    *digits = 0;
    return true;
  }
  return dropped > 0 && dropped < 64 &&
         jf_round_product(binary.significand, places, dropped, digits);
}

// The number of digits before the point, or minus the number of zeros after it. Zero has one.
static inline int magnitude_of(Binary binary) {
  int below = ((binary.top * 315653) >> 20) + 1;
  Uint128 power = jf_leading_bits_of_power(below);
  return below +
         ((jf_log2_of_power(below) == binary.top) & ((Uint128)binary.significand << 64 >= power));
}

// Rounds to `count` digits. A carry changes `magnitude`.
static inline bool round_to_digits(Binary binary, int count, int *magnitude, uint64_t *digits) {
  if (!round_to_places(binary, count - *magnitude, digits)) {
    return false;
  }
  if (*digits == jf_power_of_ten(count)) {
    *digits /= 10;
    ++*magnitude;
  }
  return true;
}

static inline bool lay_out_fixed(Binary binary, int places, Layout *layout) {
  if (!round_to_places(binary, places, &layout->digits)) {
    return false;
  }
  int whole_digits = count_digits(layout->digits) - places;
  layout->places = places;
  layout->whole_digits = whole_digits > 0 ? whole_digits : 0;
  return true;
}

// `whole_digits` is 0 or 1.
static inline bool lay_out_exponential(Binary binary, int magnitude, int whole_digits, int places,
                                       const Edit *edit, Layout *layout) {
  if (!round_to_digits(binary, whole_digits + places, &magnitude, &layout->digits)) {
    return false;
  }
  layout->places = places;
  layout->whole_digits = whole_digits;
  layout->exponent = binary.significand != 0 ? magnitude - whole_digits : 0;
  layout->has_exponent = true;
  int size = abs(layout->exponent);
  int needed = 1 + (size >= 10) + (size >= 100);
  int usual = edit->exponent == 0 || edit->width == 0 ? needed : EXPONENT_DIGITS;
  layout->suffix = 2 + (edit->exponent > 0 ? edit->exponent : usual);
  return 2 + needed <= layout->suffix;
}

// What G writes for a value whose magnitude after rounding is from 0 to `digits`.
static inline void lay_out_general(int magnitude, int digits, const Edit *edit, Layout *layout) {
  layout->places = digits - magnitude;
  layout->whole_digits = layout->digits != 0 ? magnitude : 0;
  if (edit->width > 0) {
    layout->suffix = 2 + (edit->exponent > 0 ? edit->exponent : EXPONENT_DIGITS);
  }
}

static inline bool lay_out(Binary binary, int digits, const Edit *edit, int scale, Layout *layout) {
  if (edit->kind == EDIT_F) {
    return scale == 0 && lay_out_fixed(binary, digits, layout);
  }
  if (edit->kind == EDIT_EN || edit->kind == EDIT_EX || digits == 0 ||
      edit->exponent > WORD_DIGITS) {
    return false;
  }
  int magnitude = magnitude_of(binary);
  if (edit->kind == EDIT_G && magnitude >= -1 && magnitude <= digits) {
    int rounded = magnitude;
    if (!round_to_digits(binary, digits, &rounded, &layout->digits)) {
      return false;
    }
    if (rounded >= 0 && rounded <= digits) {
      lay_out_general(rounded, digits, edit, layout);
      return true;
    }
  }
  int whole_digits = edit->kind == EDIT_ES ? 1 : scale;
  return (whole_digits == 0 || whole_digits == 1) &&
         lay_out_exponential(binary, magnitude, whole_digits, digits - edit->keeps_digits, edit,
                             layout);
}

// Only a long number with no exponent needs a division to place the symbol.
static inline char *put_significand(char *out, const Layout *layout, char symbol) {
  int whole_digits = layout->whole_digits;
  int count = whole_digits + layout->places;
  if (count <= WORD_DIGITS) {
    uint64_t word = digits_of((uint32_t)layout->digits, count);
    JF_STORE_AS(uint64_t, out, htole64(word));
    JF_STORE_AS(uint64_t, out + whole_digits + 1, htole64(word >> (8 * whole_digits & 63)));
  } else if (layout->has_exponent) {
    put_digits(out + 1, layout->digits, count);
    out[0] = out[1];
  } else {
    uint64_t unit = jf_power_of_ten(layout->places);
    put_digits(out, layout->digits / unit, whole_digits);
    put_digits(out + whole_digits + 1, layout->digits % unit, layout->places);
  }
  out[whole_digits] = symbol;
  return out + count + 1;
}

static inline void put_suffix(char *out, const Layout *layout, const Edit *edit) {
  if (!layout->has_exponent) {
    memset(out, ' ', MAX_WIDTH / 2);
    return;
  }
  out[0] = edit->kind == EDIT_D ? 'D' : 'E';
  out[1] = layout->exponent < 0 ? '-' : '+';
  uint32_t size = (uint32_t)abs(layout->exponent);
  if (layout->suffix == 2 + EXPONENT_DIGITS) {
    out[2] = (char)('0' + size / 10);
    out[3] = (char)('0' + size % 10);
  } else {
    put_word(out + 2, size, layout->suffix - 2);
  }
}

__attribute__((flatten, hot)) size_t jf_quick_write_real(char *field, const Edit *edit,
                                                         const Modes *modes, const Item *item) {
  Binary binary;
  bool negative = false;
  int digits = edit->digits;
  bool round_trip = digits == JF_ABSENT && edit->kind == EDIT_G && edit->width == 0;
  if (item->type == JF_TYPE_CODE_REAL_8) {
    uint64_t bits = JF_LOAD_AS(uint64_t, item->address);
    negative = bits >> 63;
    digits = round_trip ? 17 : digits;
    if (!take_apart(bits, 52, 1023, &binary)) {
      return 0;
    }
  } else if (item->type == JF_TYPE_CODE_REAL_4) {
    uint32_t bits = JF_LOAD_AS(uint32_t, item->address);
    negative = bits >> 31;
    digits = round_trip ? 9 : digits;
    if (!take_apart(bits, 23, 127, &binary)) {
      return 0;
    }
  } else {
    return 0;
  }
  Layout layout = {0};
  if (digits < 0 || digits > MAX_DIGITS || modes->round > ROUND_NEAREST ||
      modes->sign == SIGN_PLUS || modes->leading_zero != ZERO_PROCESSOR ||
      !lay_out(binary, digits, edit, modes->scale, &layout) ||
      (jf_hides_minus_zero && layout.digits == 0)) {
    return 0;
  }
  int length = layout.whole_digits + 1 + layout.places + layout.suffix;
  bool zero_fits = edit->width == 0 ? edit->kind != EDIT_F : length + negative < edit->width;
  bool leading_zero = (layout.whole_digits == 0) & (zero_fits | (layout.places == 0));
  layout.whole_digits += leading_zero;
  length += leading_zero;
  int width = edit->width == 0 ? length + negative : edit->width;
  if (width < length + negative || width > MAX_WIDTH) {
    return 0;
  }
  char *out = put_prefix(field, width, length, negative);
  put_suffix(put_significand(out, &layout, jf_decimal_symbol(modes)), &layout, edit);
  return (size_t)width;
}
