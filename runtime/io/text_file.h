// The lines of a formatted file with sequential or stream access, without what editors add to them.
#ifndef JFLANG_IO_TEXT_FILE_H
#define JFLANG_IO_TEXT_FILE_H

#include "io/statement.h"

// A line in the stream's buffer, at the current position.
typedef struct {
  size_t length;
  size_t consumed;  // with its end
  bool terminated;  // by a line feed
} TextLine;

// Gives false after failing the statement, as at the end of the file.
bool jf_find_line(JfIoStatement *statement, TextLine *line);

// Lets a record that is written at the end of a file start a line. Gives 0 or an errno.
int jf_end_last_line(Unit *unit);

#endif
