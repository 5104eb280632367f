// What the runtime's fuzz targets share. They call the entry points as compiled code does.
#ifndef JFLANG_FUZZ_HARNESS_H
#define JFLANG_FUZZ_HARNESS_H

#include "io/statement.h"

enum { UNIT = 10, ITEMS = 4 };

// An input is these choices, and then text or data.
typedef struct {
  uint8_t file;
  uint8_t modes;
  uint8_t items[ITEMS];
} Choices;

// Each target defines this. It runs twice for an input, with and without the quick editing of
// numbers, and what it gives to `observe` must be the same both times.
void exercise(Choices choices, Text input);

void observe(const void *bytes, size_t count);

// A copy of exactly this size, so that a step past it is seen. The caller frees it.
char *copy_of(Text text);

// Every statement has IOSTAT=.
JfIoStatement *begin(JfIoOperation operation);
JfIoStatement *begin_on_unit(JfIoOperation operation);
void set_keyword(JfIoStatement *statement, JfIoSpecifier specifier, const char *word);
int end(JfIoStatement *statement);

// Sets BLANK=, DECIMAL=, ROUND= and their kin from the bits of a choice.
void set_modes(JfIoStatement *statement, uint8_t choice);

// Begins the OPEN of UNIT, on a file or a pipe that holds `contents`.
JfIoStatement *begin_open(Text contents, bool pipe);

// Closes UNIT, and observes what its file holds.
void close_unit(void);

// Transfers arrays of the chosen types, which hold the bytes of `values` at first.
void transfer_items(JfIoStatement *statement, Choices choices, Text values);

// Completes a READ that has its unit, and gives its status.
typedef int Reader(JfIoStatement *statement, Choices choices);

// Reads the text a few times, from the chosen kind of file.
void read_text(Choices choices, Text text, Reader *read);

#endif
