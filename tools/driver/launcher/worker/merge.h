// Joins the objects of a module's parts into one, as `ld -r` would, but with no tool, for either
// target, and with local symbols that are local again. They are 64-bit ELF with no section groups.
#ifndef JFLANG_LAUNCHER_WORKER_MERGE_H
#define JFLANG_LAUNCHER_WORKER_MERGE_H

#include "../message.h"

// A set of names, which it does not own.
typedef struct {
  void *tree;
} Names;

void add_name(Names *names, const char *name);

// The global symbols of the given names become local. The tables are not freed.
Field merge_objects(const Field *objects, size_t count, Names locals);

#endif
