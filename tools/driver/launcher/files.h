// Whole-file input and output. Each int result is 0 or an errno value.
#ifndef JFLANG_LAUNCHER_FILES_H
#define JFLANG_LAUNCHER_FILES_H

#include "message.h"

int write_all(int descriptor, Field content);

// The caller frees the bytes, also after a failure.
int read_all(int descriptor, Field *content);

// A device, a pipe or a link such as /dev/stdout must be written through instead.
bool is_replaceable(const char *path);

// The start of a temporary name beside the path. The caller frees it.
char *hidden_prefix(const char *path);

// Moves a directory's files to its parent.
int move_files_up(const char *directory);

// Readers see the old file or the new one, never a part. "-" is standard output.
int replace_file(const char *path, Field content);

#endif
