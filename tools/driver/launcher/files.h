// Whole-file input and output. Each int result is 0 or an errno value.
#ifndef JFLANG_LAUNCHER_FILES_H
#define JFLANG_LAUNCHER_FILES_H

#include "message.h"

int write_all(int descriptor, Field content);

// The caller frees the bytes, also after a failure.
int read_all(int descriptor, Field *content);

bool is_link(const char *path);

// Whether an output takes the place of what has this name, as it does of a file or a link to one.
// A device, a pipe or an open stream such as /dev/stdout must be written through instead.
bool is_replaceable(const char *path);

// The start of a temporary name beside the path. The caller frees it.
char *hidden_prefix(const char *path);

// Moves a directory's files to its parent.
int move_files_up(const char *directory);

// Readers see the old file or the new one, never a part. "-" is standard output.
int replace_file(const char *path, Field content);

// Closes the descriptors from a positive one on, as closefrom does from glibc 2.34.
void close_from(int first);

#endif
