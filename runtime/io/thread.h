// What each thread keeps between statements: their storage, and the formats it has parsed.
#ifndef JFLANG_IO_THREAD_H
#define JFLANG_IO_THREAD_H

#include "io/statement.h"

// A statement whose buffers are valid; its other fields are left from an earlier use.
JfIoStatement *jf_statement_take(void);
void jf_statement_release(JfIoStatement *statement);

// The parsed form of FMT=, or NULL after failing the statement. Pass it to jf_format_release.
Format *jf_format_acquire(JfIoStatement *statement);

#endif
