// F, E, D, EN, ES, EX and G output editing.
#ifndef JFLANG_IO_REAL_OUTPUT_H
#define JFLANG_IO_REAL_OUTPUT_H

#include "io/decimal.h"

// The parts of an edited real, from left to right.
typedef struct {
  char sign;  // or 0
  Text word;  // "0X", or all of "NaN" or "Inf"
  bool leading_zero;
  int64_t point;  // digits before the decimal symbol; if negative, zeros that follow it
  char symbol;    // 0 when the value is not a number
  size_t fraction_digits;
  char exponent_letter;    // or 0
  size_t exponent_digits;  // 0 if there is no exponent
  int exponent;
  size_t trailing_blanks;
  bool overflow;  // the exponent has too many digits
  Decimal decimal;
} RealText;

// Gives false if the scale factor is out of range for the descriptor.
bool jf_real_lay_out(RealText *text, const Edit *edit, const Modes *modes, const Item *item);

size_t jf_real_length(const RealText *text);

// Fills a field with the text at its right, or with asterisks if the text does not fit.
void jf_real_render(const RealText *text, char *field, size_t width);

#endif
