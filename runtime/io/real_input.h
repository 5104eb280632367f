// Input editing of reals, correctly rounded.
#ifndef JFLANG_IO_REAL_INPUT_H
#define JFLANG_IO_REAL_INPUT_H

#include "io/real.h"

// Converts a whole field. `implied_digits` is the size of the fraction if no decimal symbol is
// written. Gives false, and leaves the item alone, if the field is malformed.
bool jf_parse_real(Characters field, const Modes *modes, int implied_digits, const Item *item);

#endif
