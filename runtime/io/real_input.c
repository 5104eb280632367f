#include "io/real_input.h"

#include "io/bignum.h"
#include "io/digits.h"
#include "io/powers.h"
#include "program/text.h"

// Beyond 10**±DECIMAL_RANGE, and 2**±BINARY_RANGE, every kind overflows or underflows.
enum { END_OF_FIELD = -1, DECIMAL_RANGE = 5000, BINARY_RANGE = 20000 };
#define HUGE_EXPONENT INT64_C(1000000000000)

typedef struct {
  const char *next;
  const char *end;
  bool blanks_are_zeros;
} Scanner;

// The magnitude is (number + a little if inexact) * 10**exponent.
typedef struct {
  int digits;
  int64_t exponent;
  bool inexact;
  bool has_symbol;
  Bignum number;
} Significand;

// The next character that counts, in upper case.
static inline int peek(Scanner *scanner) {
  for (; scanner->next < scanner->end; scanner->next++) {
    int c = (uint8_t)*scanner->next;
    if (c > ' ' || !jf_is_blank(c)) {
      return jf_upper(c);
    }
    if (scanner->blanks_are_zeros) {
      return '0';
    }
  }
  return END_OF_FIELD;
}

static bool accept(Scanner *scanner, int c) {
  bool found = peek(scanner) == c;
  scanner->next += found;
  return found;
}

static bool accept_word(Scanner *scanner, const char *word) {
  size_t length = strlen(word);
  bool found = length <= (size_t)(scanner->end - scanner->next) &&
               jf_spells(scanner->next, length, word, length);
  scanner->next += found ? length : 0;
  return found;
}

static bool accept_sign(Scanner *scanner, bool *negative) {
  *negative = accept(scanner, '-');
  return *negative || accept(scanner, '+');
}

static bool scan_non_finite(Scanner *scanner, Real *real) {
  if (accept_word(scanner, "INFINITY") || accept_word(scanner, "INF")) {
    real->class = REAL_INFINITE;
  } else if (accept_word(scanner, "NAN(")) {
    const char *closing = memchr(scanner->next, ')', (size_t)(scanner->end - scanner->next));
    if (closing == NULL) {
      return false;
    }
    scanner->next = closing + 1;
    real->class = REAL_NAN;
  } else if (accept_word(scanner, "NAN")) {
    real->class = REAL_NAN;
  }
  scanner->blanks_are_zeros = false;
  return real->class != REAL_FINITE && peek(scanner) == END_OF_FIELD;
}

// The signed digits that end the field.
static bool scan_exponent(Scanner *scanner, int64_t *exponent) {
  bool blanks_are_zeros = scanner->blanks_are_zeros;
  const char *start = scanner->next;
  scanner->blanks_are_zeros = false;
  bool negative = false;
  scanner->next = accept_sign(scanner, &negative) ? scanner->next : start;
  scanner->blanks_are_zeros = blanks_are_zeros;
  // Blanks may stand for the digits, as they do when a field is wider than its number.
  bool has_digits = scanner->next < scanner->end;
  int64_t value = 0;
  for (; jf_is_digit(peek(scanner)); scanner->next++) {
    value = value < HUGE_EXPONENT ? 10 * value + (peek(scanner) - '0') : value;
  }
  *exponent = negative ? -value : value;
  return has_digits && peek(scanner) == END_OF_FIELD;
}

static int clamp(int64_t value, int limit) {
  if (value > limit) {
    return limit;
  }
  return value < -limit ? -limit : (int)value;
}

static bool scan_hexadecimal(Scanner *scanner, char symbol, Real *real, bool *inexact) {
  int64_t shift = 0;
  bool in_fraction = false;
  scanner->blanks_are_zeros = false;
  for (;; scanner->next++) {
    unsigned digit = jf_digit_value(peek(scanner));
    if (peek(scanner) == symbol && !in_fraction) {
      in_fraction = true;
    } else if (digit >= 16) {
      break;
    } else if (real->significand >> 120 == 0) {
      real->significand = real->significand << 4 | digit;
      shift -= in_fraction ? 4 : 0;
    } else {
      *inexact |= digit != 0;
      shift += in_fraction ? 0 : 4;
    }
  }
  int64_t exponent = 0;
  bool valid =
      accept(scanner, 'P') ? scan_exponent(scanner, &exponent) : peek(scanner) == END_OF_FIELD;
  real->exponent = clamp(exponent + shift, BINARY_RANGE);
  return valid;
}

// Takes the digits that follow and fit in the chunk, with no more than a few instructions for each.
static uint64_t scan_plain_digits(Scanner *scanner, uint64_t chunk, int *count) {
  const char *next = scanner->next;
  const char *end =
      next + jf_min_size((size_t)(scanner->end - next), (size_t)(JF_CHUNK_DIGITS - *count));
  for (; next < end && jf_is_digit(*next); next++) {
    chunk = 10 * chunk + (unsigned)(*next - '0');
  }
  *count += (int)(next - scanner->next);
  scanner->next = next;
  return chunk;
}

static void scan_significand(Scanner *scanner, char symbol, Significand *value) {
  uint64_t chunk = 0;
  int chunk_digits = 0;
  value->digits = 0;
  value->exponent = 0;
  value->inexact = value->has_symbol = false;
  value->number.count = 0;
  for (int c = peek(scanner); jf_is_digit(c) || (c == symbol && !value->has_symbol);
       c = peek(scanner)) {
    scanner->next++;
    if (c == symbol) {
      value->has_symbol = true;
    } else if (value->digits == 0 && c == '0') {
      value->exponent -= value->has_symbol;
    } else if (value->digits >= JF_MAX_DIGITS) {
      value->inexact |= c != '0';
      value->exponent += !value->has_symbol;
    } else {
      if (chunk_digits == JF_CHUNK_DIGITS) {
        jf_bignum_multiply_add(&value->number, JF_CHUNK, chunk);
        chunk = 0;
        chunk_digits = 0;
      }
      int before = chunk_digits++;
      chunk = scan_plain_digits(scanner, 10 * chunk + (unsigned)(c - '0'), &chunk_digits);
      value->digits += chunk_digits - before;
      value->exponent -= value->has_symbol ? chunk_digits - before : 0;
    }
  }
  jf_bignum_multiply_add(&value->number, jf_power_of_ten(chunk_digits), chunk);
}

// Finds a few more binary digits than `precision`, and gives whether any further ones are lost.
static bool to_binary(Significand *value, int precision, Real *real) {
  static const int64_t scaled_log2_of_5 = 9972605231;  // times 2**32, rounded down
  int fives = clamp(value->exponent + value->digits, DECIMAL_RANGE) - value->digits;
  int bits = jf_bignum_bits(&value->number) + (int)((fives * scaled_log2_of_5) >> 32);
  int twos = precision + 3 - bits;
  bool inexact = jf_bignum_scale(&value->number, fives, twos);
  real->significand = jf_bignum_low(&value->number);
  real->exponent = fives - twos;
  return inexact || value->inexact;
}

static bool scan_decimal(Scanner *scanner, const Modes *modes, int implied_digits, int precision,
                         Real *real, bool *inexact) {
  Significand value;
  scan_significand(scanner, jf_decimal_symbol(modes), &value);
  int64_t exponent = -modes->scale;
  int c = peek(scanner);
  if (c != END_OF_FIELD) {
    bool has_letter = c == 'E' || c == 'D' || c == 'Q';
    scanner->next += has_letter;
    if ((!has_letter && c != '+' && c != '-') || !scan_exponent(scanner, &exponent)) {
      return false;
    }
  }
  value.exponent += exponent - (value.has_symbol ? 0 : implied_digits);
  *inexact = value.digits > 0 && to_binary(&value, precision, real);
  return true;
}

bool jf_parse_real(Characters field, const Modes *modes, int implied_digits, const Item *item) {
  Scanner scanner = {field.bytes, field.bytes + field.length, false};
  Real real = {0};
  accept_sign(&scanner, &real.negative);
  int first = peek(&scanner);
  scanner.blanks_are_zeros = modes->blank == BLANK_ZERO;
  bool inexact = false;
  bool valid = false;
  if (first == 'I' || first == 'N') {
    valid = scan_non_finite(&scanner, &real);
  } else if (first == '0' && accept_word(&scanner, "0X")) {
    valid = scan_hexadecimal(&scanner, jf_decimal_symbol(modes), &real, &inexact);
  } else {
    valid = scan_decimal(&scanner, modes, implied_digits, jf_real_precision(item->type), &real,
                         &inexact);
  }
  if (valid) {
    jf_store_real(item, real, inexact, modes->round);
  }
  return valid;
}
