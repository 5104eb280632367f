// Whole-file input and output. Each function returns 0 or an errno value.
#ifndef JFLANG_LAUNCHER_FILES_H
#define JFLANG_LAUNCHER_FILES_H

#include "message.h"

int write_all(int descriptor, Field content);

// The caller frees the bytes, also after a failure.
int read_all(int descriptor, Field *content);

// Readers see the old file or the new one, never a part. "-" is standard output.
int replace_file(const char *path, Field content);

#endif
