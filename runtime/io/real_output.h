// F, E, D, EN, ES, EX and G output editing.
#ifndef JFLANG_IO_REAL_OUTPUT_H
#define JFLANG_IO_REAL_OUTPUT_H

#include "io/decimal.h"

// The parts of an edited real: sign, word, zero, digits around the symbol, exponent, blanks.
typedef struct {
  Text word;      // "0X", or all of "NaN", "Inf" or "Infinity"
  int64_t point;  // digits before the decimal symbol; if negative, zeros that follow it
  size_t fraction_digits;
  size_t exponent_digits;  // 0 if there is no exponent
  size_t trailing_blanks;
  int exponent;
  char sign;             // or 0
  char symbol;           // 0 when the value is not a number
  char exponent_letter;  // or 0
  bool leading_zero;
  bool overflow;  // the exponent has too many digits
  Decimal decimal;
} RealText;

// FORTRANOPT holds no_minus_zero.
extern bool jf_hides_minus_zero;

// Gives false if the scale factor is out of range for the descriptor.
bool jf_real_lay_out(RealText *text, const Edit *edit, const Modes *modes, const Item *item);

// Turns Inf into Infinity if that fits the width.
void jf_real_spell_out(RealText *text, int width);

size_t jf_real_length(const RealText *text);

// Fills a field with the text at its right, or with asterisks if the text does not fit.
void jf_real_render(const RealText *text, char *field, size_t width);

#endif
