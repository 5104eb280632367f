// The values of list-directed I/O, which namelist I/O shares.
#ifndef JFLANG_IO_LIST_H
#define JFLANG_IO_LIST_H

#include "io/record.h"

enum { JF_END_OF_INPUT = -1 };

// A carriage return inside a record is what is left of a line end, so it separates values too.
static inline bool jf_is_list_space(int c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

void jf_list_start_input(JfIoStatement *statement);

// Skips blanks, ends of records and, in a namelist, comments. Gives the next character without
// taking it, or JF_END_OF_INPUT after failing the statement.
int jf_list_peek(JfIoStatement *statement);

// As jf_list_peek, but also passes the separator that ends the last value.
int jf_list_peek_value(JfIoStatement *statement);

// Whether an unquoted value stops before this character.
bool jf_list_ends_value(const JfIoStatement *statement, int c);

// Takes `length` characters as the next value, which stays valid in later records. They may start
// with a repeat count.
void jf_list_take_word(JfIoStatement *statement, size_t length);

// Reads one item. A null value leaves it alone.
void jf_list_read(JfIoStatement *statement, const Item *item);

// The same by a procedure for defined input.
void jf_list_read_defined(JfIoStatement *statement, const DefinedIo *defined, char *address);

// Whether output has gfortran's layout, and not Classic Flang's.
static inline bool jf_has_gnu_layout(const JfIoStatement *statement) {
  return (statement->flags & JF_IO_OPTION_GNU_LIST_OUTPUT) != 0;
}

// Room for any edited value that is not a string.
enum { JF_LIST_VALUE_BYTES = 128 };

// Edits an item that is not of character type, and gives the length.
size_t jf_list_edit(const JfIoStatement *statement, const Item *item,
                    char text[JF_LIST_VALUE_BYTES]);

// The quote around strings, or 0.
char jf_list_delimiter(const JfIoStatement *statement);

// Writes a string with that delimiter, going on to further records where it must.
void jf_list_put_string(JfIoStatement *statement, const Item *item);

// Gives the length that is left.
size_t jf_remove_blanks(char *text, size_t length);

#endif
