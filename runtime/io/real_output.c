#include "io/real_output.h"

#include <stdlib.h>

#include "program/program.h"

enum { HEX_FRACTION_DIGITS = 28 };

typedef struct {
  RealText *text;
  const Edit *edit;
  const Modes *modes;
  Real real;
  int digits;  // d
} Job;

bool jf_hides_minus_zero;

__attribute__((constructor)) static void read_environment(void) {
  jf_hides_minus_zero = jf_fortranopt_has("no_minus_zero");
}

static bool is_zero(const RealText *text) { return text->decimal.count == 0; }

static size_t whole_digits(const RealText *text) {
  return text->point > 0 ? (size_t)text->point : 0;
}

size_t jf_real_length(const RealText *text) {
  size_t exponent =
      (text->exponent_letter != 0) + (text->exponent_digits > 0) + text->exponent_digits;
  return (text->sign != 0) + text->word.length + text->leading_zero + whole_digits(text) +
         (text->symbol != 0) + text->fraction_digits + exponent + text->trailing_blanks;
}

static void set_exponent(const Job *job, char letter, int value) {
  RealText *text = job->text;
  size_t needed = 1;
  for (int rest = abs(value); rest >= 10; rest /= 10) {
    needed++;
  }
  int wanted = job->edit->exponent;
  size_t usual = 2 + job->edit->wide_exponent;
  text->exponent = value;
  text->exponent_letter = letter;
  if (wanted > 0) {
    text->exponent_digits = (size_t)wanted;
  } else if (wanted == 0 || job->edit->width == 0 || letter == 'P') {
    text->exponent_digits = jf_max_size(needed, 1 + job->edit->wide_exponent);
  } else if (needed <= usual) {
    text->exponent_digits = usual;
  } else {
    text->exponent_digits = usual + 1;
    text->exponent_letter = 0;
  }
  text->overflow = needed > text->exponent_digits;
}

static void round_to_significant(const Job *job, int64_t digits) {
  jf_decimal_significant(&job->text->decimal, &job->real, digits, job->modes->round);
}

// Places the point after `point` digits, and gives the exponent that makes up for it.
static void place_point(const Job *job, int point, int64_t fraction_digits) {
  RealText *text = job->text;
  text->point = point;
  text->fraction_digits = (size_t)fraction_digits;
  set_exponent(job, job->edit->kind == EDIT_D ? 'D' : 'E',
               is_zero(text) ? 0 : text->decimal.exponent - point);
}

static void lay_out_fixed(const Job *job) {
  RealText *text = job->text;
  int scale = job->modes->scale;
  jf_decimal_fixed(&text->decimal, &job->real, (int64_t)job->digits + scale, job->modes->round);
  text->point = is_zero(text) ? 0 : text->decimal.exponent + scale;
  text->fraction_digits = (size_t)job->digits;
}

static bool lay_out_exponential(const Job *job) {
  int64_t digits = job->digits - job->edit->keeps_digits;
  int scale = job->modes->scale;
  if (scale <= -digits || scale >= digits + 2) {
    return false;
  }
  round_to_significant(job, scale > 0 ? digits + 1 : digits + scale);
  place_point(job, scale, scale > 0 ? digits - scale + 1 : digits);
  return true;
}

static void lay_out_scientific(const Job *job) {
  round_to_significant(job, (int64_t)job->digits + 1);
  place_point(job, 1, job->digits);
}

static int engineering_point(const RealText *text) {
  return is_zero(text) ? 1 : ((text->decimal.exponent - 1) % 3 + 3) % 3 + 1;
}

static void lay_out_engineering(const Job *job) {
  jf_decimal_significant(&job->text->decimal, &job->real, 1, ROUND_ZERO);
  round_to_significant(job, (int64_t)job->digits + engineering_point(job->text));
  place_point(job, engineering_point(job->text), job->digits);
}

static bool lay_out_general(const Job *job) {
  RealText *text = job->text;
  if (job->digits == 0) {
    return lay_out_exponential(job);
  }
  round_to_significant(job, job->digits);
  int magnitude = is_zero(text) ? 1 : text->decimal.exponent;
  if (magnitude < 0 || magnitude > job->digits) {
    return lay_out_exponential(job);
  }
  text->point = is_zero(text) ? 0 : magnitude;
  text->fraction_digits = (size_t)(job->digits - magnitude);
  if (job->edit->width > 0) {
    text->trailing_blanks =
        job->edit->exponent > 0 ? (size_t)job->edit->exponent + 2 : 4U + job->edit->wide_exponent;
  }
  return true;
}

// One digit, 1, comes before the point. With d = 0 there are as many after it as are needed.
static void lay_out_hexadecimal(const Job *job) {
  RealText *text = job->text;
  Decimal *hex = &text->decimal;
  Real real = job->real;
  int places =
      job->digits > 0 && job->digits < HEX_FRACTION_DIGITS ? job->digits : HEX_FRACTION_DIGITS;
  hex->digits = hex->storage;
  hex->count = 0;
  if (real.significand != 0) {
    // The second pass undoes a carry.
    for (int pass = 0; pass < 2; pass++) {
      jf_round_real(&real, jf_bit_length(real.significand) - 1 - 4 * places, false,
                    job->modes->round);
    }
    for (int i = 0; i <= places; i++) {
      hex->digits[i] = "0123456789ABCDEF"[real.significand >> 4 * (places - i) & 15];
      hex->count = hex->digits[i] != '0' ? i + 1 : hex->count;
    }
  }
  text->word = (Text){"0X", 2};
  text->point = 1;
  text->fraction_digits =
      job->digits > 0 ? (size_t)job->digits : (size_t)(hex->count - !is_zero(text));
  set_exponent(job, 'P', is_zero(text) ? 0 : real.exponent + 4 * places);
}

static void lay_out_non_finite(const Job *job) {
  RealText *text = job->text;
  text->symbol = 0;
  text->decimal.count = 0;
  if (job->real.class == REAL_NAN) {
    text->sign = 0;
    text->word = (Text){"NaN", 3};
    return;
  }
  int width = job->edit->width;
  if (text->sign == '+' && width == 3) {
    text->sign = 0;
  }
  text->word = JF_TEXT("Inf");
}

void jf_real_spell_out(RealText *text, int width) {
  Text whole = JF_TEXT("Infinity");
  bool is_infinite = text->word.length > 0 && text->word.start[0] == whole.start[0];
  if (is_infinite && width >= (int)whole.length + (text->sign != 0)) {
    text->word = whole;
  }
}

static bool wants_leading_zero(const Job *job) {
  const RealText *text = job->text;
  if (text->point > 0) {
    return false;
  }
  if (text->fraction_digits == 0 || job->modes->leading_zero == ZERO_PRINT) {
    return true;
  }
  if (job->modes->leading_zero == ZERO_SUPPRESS) {
    return false;
  }
  return job->edit->width == 0 ? job->edit->kind != EDIT_F
                               : jf_real_length(text) < (size_t)job->edit->width;
}

// With no d, as in G0, there are enough digits to read the same value back.
static int digits_of(const Edit *edit, JfTypeCode type) {
  static const int round_trip_digits[] = {5, 9, 17, 21, 36};
  if (edit->digits != JF_ABSENT) {
    return edit->digits;
  }
  bool needs_digits = edit->kind != EDIT_F && edit->kind != EDIT_EX;
  return needs_digits ? round_trip_digits[jf_real_index(type)] : 0;
}

static bool lay_out_finite(const Job *job) {
  switch (job->edit->kind) {
    case EDIT_F:
      lay_out_fixed(job);
      return true;
    case EDIT_EN:
      lay_out_engineering(job);
      return true;
    case EDIT_ES:
      lay_out_scientific(job);
      return true;
    case EDIT_EX:
      lay_out_hexadecimal(job);
      return true;
    case EDIT_G:
      return lay_out_general(job);
    default:
      return lay_out_exponential(job);
  }
}

bool jf_real_lay_out(RealText *text, const Edit *edit, const Modes *modes, const Item *item) {
  Job job = {text, edit, modes, jf_load_real(item), digits_of(edit, item->type)};
  char plus = modes->sign == SIGN_PLUS ? '+' : '\0';
  memset(text, 0, offsetof(RealText, decimal));
  text->sign = (char)(job.real.negative ? '-' : plus);
  text->symbol = jf_decimal_symbol(modes);
  if (job.real.class != REAL_FINITE) {
    lay_out_non_finite(&job);
    return true;
  }
  if (!lay_out_finite(&job)) {
    return false;
  }
  if (jf_hides_minus_zero && is_zero(text)) {
    text->sign = plus;
  }
  text->leading_zero = wants_leading_zero(&job);
  return true;
}

// Writes `count` digits from index `from` on. Before and after those that it has are zeros.
static char *put_digits(char *out, const Decimal *decimal, int64_t from, size_t count) {
  for (int64_t i = from; i < from + (int64_t)count; i++) {
    *out++ = (char)((uint64_t)i < (uint64_t)decimal->count ? decimal->digits[i] : '0');
  }
  return out;
}

static char *put_optional(char *out, char character) {
  if (character != 0) {
    *out++ = character;
  }
  return out;
}

void jf_real_render(const RealText *text, char *field, size_t width) {
  size_t length = jf_real_length(text);
  bool fits = length <= width && !text->overflow;
  memset(field, fits ? ' ' : '*', width);
  if (!fits) {
    return;
  }
  char *out = put_optional(field + width - length, text->sign);
  for (size_t i = 0; i < text->word.length; i++) {
    *out++ = text->word.start[i];
  }
  out = put_optional(out, text->leading_zero ? '0' : '\0');
  out = put_digits(out, &text->decimal, 0, whole_digits(text));
  out = put_optional(out, text->symbol);
  out = put_digits(out, &text->decimal, text->point, text->fraction_digits);
  if (text->exponent_digits > 0) {
    out = put_optional(out, text->exponent_letter);
    *out++ = text->exponent < 0 ? '-' : '+';
    int rest = abs(text->exponent);
    for (size_t i = text->exponent_digits; i > 0; i--, rest /= 10) {
      out[i - 1] = (char)('0' + rest % 10);
    }
  }
}
