// Defined I/O: a parent statement calls the user's procedure, whose statements on the same unit are
// its children. They go on in the parent's record, and never end it.
#ifndef JFLANG_IO_DEFINED_H
#define JFLANG_IO_DEFINED_H

#include "io/statement.h"

// Calls a procedure for the object at `address`, and passes its failure on to the statement.
void jf_call_defined(JfIoStatement *statement, const DefinedIo *defined, char *address, Text iotype,
                     Text values);

// The statement that is waiting for a procedure on this statement's unit, or NULL.
JfIoStatement *jf_find_parent(const JfIoStatement *statement);

// Gives a child its parent's file, position and modes; false after failing it.
bool jf_start_child(JfIoStatement *child, const Style *style);

void jf_finish_child(JfIoStatement *child);

#endif
