// Input of plainly written numbers, by 64-bit arithmetic. The value is that of the general editing,
// which takes over whatever these functions decline.
#ifndef JFLANG_IO_QUICK_INPUT_H
#define JFLANG_IO_QUICK_INPUT_H

#include "io/statement.h"

// Reads a whole field, by I for an integer and by F for a real. Gives false if it declines.
bool jf_quick_read_field(const char *field, size_t width, const Modes *modes, int implied_digits,
                         const Item *item);

// Reads list-directed values from the current record, for as many of the items as it can. Gives
// their number. No repeat count may be pending.
size_t jf_quick_read_list(JfIoStatement *statement, const Item *first, size_t count);

#endif
