// Directories that do not outlive the launcher, even if it is killed: each has a process that waits
// for the launcher's end, and then removes it with its files.
#ifndef JFLANG_LAUNCHER_SCRATCH_H
#define JFLANG_LAUNCHER_SCRATCH_H

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
  char *path;
  pid_t remover;
  int lifeline;
} Scratch;

// Makes a directory whose path starts with the prefix. False, with errno set, if it cannot.
bool make_scratch(Scratch *scratch, const char *prefix);

// Returns when the directory, if there is one, is gone. A signal handler may call it.
void remove_scratch(Scratch *scratch);

#endif
