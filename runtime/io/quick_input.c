#include "io/quick_input.h"

#include <endian.h>

#include "io/powers.h"
#include "program/text.h"

enum { MAX_INTEGER_DIGITS = 18, MAX_REAL_DIGITS = 19, MAX_EXPONENT_DIGITS = 4, WORD = 8 };

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

// The magnitude is digits * 10**exponent.
typedef struct {
  uint64_t digits;
  int64_t exponent;
  bool negative;
} Number;

static inline uint64_t word_at(const char *text) { return le64toh(JF_LOAD_AS(uint64_t, text)); }

static inline const char *skip_blanks(const char *next, const char *end) {
  for (; end - next >= WORD; next += WORD) {
    uint64_t others = word_at(next) ^ EACH_BYTE(' ');
    if (others != 0) {
      return next + __builtin_ctzll(others) / 8;
    }
  }
  while (next < end && *next == ' ') {
    next++;
  }
  return next;
}

// The value of eight digits, one in each byte.
static inline uint64_t value_of_word(uint64_t digits) {
  uint64_t pairs = (digits * (1 + (10 << 8)) >> 8) & UINT64_C(0x00FF00FF00FF00FF);
  uint64_t fours = (pairs * (1 + (100 << 16)) >> 16) & UINT64_C(0x0000FFFF0000FFFF);
  return fours * (1 + (UINT64_C(10000) << 32)) >> 32;
}

// Appends digits to `value`, which wraps if there are too many.
static inline const char *scan_digits(const char *next, const char *end, uint64_t *value) {
  for (; end - next >= WORD; next += WORD) {
    uint64_t digits = word_at(next) ^ EACH_BYTE('0');
    uint64_t others = (digits | (digits + EACH_BYTE(6))) & EACH_BYTE(0xF0);
    if (others != 0) {
      int count = __builtin_ctzll(others) / 8;
      *value = *value * jf_power_of_ten(count) + value_of_word(digits << 8 << (56 - 8 * count));
      return next + count;
    }
    *value = *value * jf_power_of_ten(WORD) + value_of_word(digits);
  }
  for (; next < end && jf_is_digit(*next); next++) {
    *value = 10 * *value + (unsigned)(*next - '0');
  }
  return next;
}

// The scanners need one character at least. They give the end of the number, or NULL.
static inline const char *scan_sign(const char *next, bool *negative) {
  *negative = *next == '-';
  return next + (*negative | (*next == '+'));
}

static inline const char *scan_integer(const char *next, const char *end, Number *number) {
  const char *start = scan_sign(next, &number->negative);
  next = scan_digits(start, end, &number->digits);
  return next > start && next - start <= MAX_INTEGER_DIGITS ? next : NULL;
}

static inline const char *scan_exponent(const char *next, const char *end, int64_t *exponent) {
  bool negative = false;
  const char *start = scan_sign(next, &negative);
  int64_t value = 0;
  for (next = start; next < end && jf_is_digit(*next) && next - start < MAX_EXPONENT_DIGITS;
       next++) {
    value = 10 * value + (*next - '0');
  }
  *exponent = negative ? -value : value;
  return next > start ? next : NULL;
}

static inline const char *scan_real(const char *next, const char *end, const Modes *modes,
                                    int implied_digits, Number *number) {
  const char *start = scan_sign(next, &number->negative);
  next = scan_digits(start, end, &number->digits);
  ptrdiff_t count = next - start;
  ptrdiff_t uncounted = number->digits == 0 && count == 1;  // the zero of "0."
  int64_t places = implied_digits;
  if (next < end && *next == jf_decimal_symbol(modes)) {
    start = next + 1;
    next = scan_digits(start, end, &number->digits);
    places = next - start;
    count += places;
  }
  int64_t exponent = -modes->scale;
  if (end - next >= 2 && (*next | ('a' - 'A') | ('d' ^ 'e')) == 'e') {
    next = scan_exponent(next + 1, end, &exponent);
  }
  number->exponent = exponent - places;
  return count > 0 && count - uncounted <= MAX_REAL_DIGITS ? next : NULL;
}

static inline bool store_integer(const Number *number, const Item *item) {
  if (item->bytes < sizeof(int64_t) && number->digits >> (8 * item->bytes - 1) != 0) {
    return false;
  }
  int64_t magnitude = (int64_t)number->digits;
  jf_store_integer(item->address, item->bytes, number->negative ? -magnitude : magnitude);
  return true;
}

// Gives the bits of a magnitude that is zero or normal, and not in the highest binade.
static inline bool encode(const Number *number, int precision, int bias, uint64_t *bits) {
  *bits = 0;
  if (number->digits == 0 || number->exponent < -JF_MAX_POWER || number->exponent > JF_MAX_POWER) {
    return number->digits == 0;
  }
  int exponent = (int)number->exponent;
  int zeros = __builtin_clzll(number->digits);
  uint64_t value = number->digits << zeros;
  // If the product's lower part carries into its highest bit, so does the rounding.
  uint64_t leading = (uint64_t)(jf_leading_bits_of_power(exponent) >> 64);
  int longer = (int)((Uint128)value * leading >> 127);
  int biased = bias + 63 - zeros + jf_log2_of_power(exponent) + longer;
  uint64_t significand = 0;
  if (biased < 1 || biased >= 2 * bias ||
      !jf_round_product(value, exponent, 63 + longer - precision, &significand)) {
    return false;
  }
  *bits = ((uint64_t)(biased - 1) << (precision - 1)) + significand;
  return true;
}

static inline bool store_real(const Number *number, const Item *item) {
  uint64_t bits = 0;
  if (item->type == JF_TYPE_CODE_REAL_8 && encode(number, 53, 1023, &bits)) {
    JF_STORE_AS(uint64_t, item->address, bits | (uint64_t)number->negative << 63);
    return true;
  }
  if (item->type == JF_TYPE_CODE_REAL_4 && encode(number, 24, 127, &bits)) {
    JF_STORE_AS(uint32_t, item->address, bits | (uint64_t)number->negative << 31);
    return true;
  }
  return false;
}

static inline const char *scan(const char *next, const char *end, const Modes *modes,
                               int implied_digits, const Item *item, Number *number) {
  *number = (Number){0};
  if (next == end) {
    return NULL;
  }
  if (jf_is_integer(item->type)) {
    return scan_integer(next, end, number);
  }
  return modes->round <= ROUND_NEAREST ? scan_real(next, end, modes, implied_digits, number) : NULL;
}

static inline bool store(const Number *number, const Item *item) {
  return jf_is_integer(item->type) ? store_integer(number, item) : store_real(number, item);
}

__attribute__((flatten, hot)) bool jf_quick_read_field(const char *field, size_t width,
                                                       const Modes *modes, int implied_digits,
                                                       const Item *item) {
  const char *end = field + width;
  Number number;
  const char *next = scan(skip_blanks(field, end), end, modes, implied_digits, item, &number);
  return next != NULL &&
         (next == end || (modes->blank == BLANK_NULL && skip_blanks(next, end) == end)) &&
         store(&number, item);
}

__attribute__((flatten, hot)) size_t jf_quick_read_list(JfIoStatement *statement, const Item *first,
                                                        size_t count) {
  Record *record = statement->record;
  if (record->position >= record->input.length) {
    return 0;
  }
  const char *next = record->input.bytes + record->position;
  const char *end = record->input.bytes + record->input.length;
  const Modes modes = statement->modes;
  char separator = jf_separator(&modes);
  bool after_value = statement->list.after_value;
  Item item = *first;
  size_t done = 0;
  for (; done < count; done++, item.address += item.bytes) {
    const char *start = skip_blanks(next, end);
    if (after_value && start < end && *start == separator) {
      start = skip_blanks(start + 1, end);
    }
    Number number;
    const char *after = scan(start, end, &modes, 0, &item, &number);
    if (after == NULL || (after < end && *after != ' ' && *after != separator && *after != '\t') ||
        !store(&number, &item)) {
      break;
    }
    next = after;
    after_value = true;
  }
  record->position = (size_t)(next - record->input.bytes);
  statement->list.after_value = after_value;
  return done;
}
