// Output of the commonest numbers, by 64-bit arithmetic and whole words of characters. The text is
// that of the general editing, which takes over whatever these functions decline.
#ifndef JFLANG_IO_QUICK_OUTPUT_H
#define JFLANG_IO_QUICK_OUTPUT_H

#include "io/statement.h"

// The bytes at `field` that these functions may change, whatever the width.
enum { JF_QUICK_FIELD_BYTES = 64 };

// Each gives the length of the field, or 0 if it declines the item or the descriptor.
size_t jf_quick_write_integer(char *field, const Edit *edit, const Modes *modes, const Item *item);
size_t jf_quick_write_real(char *field, const Edit *edit, const Modes *modes, const Item *item);

#endif
