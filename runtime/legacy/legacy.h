// The 3F library: external procedures that old Unix programs call with no interface. Arguments
// come by address, character lengths last, and a character result as the first two arguments.
#ifndef JFLANG_LEGACY_LEGACY_H
#define JFLANG_LEGACY_LEGACY_H

#include <errno.h>
#include <sys/stat.h>

#include "program/program.h"
#include "program/text.h"

// Weak, so that a program's own procedure of the same name wins in a static link too.
#define JF_3F JF_EXPORT __attribute__((weak))

// What most of these functions give for the result of a system call: 0, or the errno.
static inline int32_t jf_system_status(int result) { return result < 0 ? errno : 0; }

static inline int32_t jf_logical_result(bool value) {
  int32_t result = 0;
  jf_store_logical(&result, sizeof result, value);
  return result;
}

// Fills the 13 integers of STAT and its kin.
void jf_store_file_status(const struct stat *file, void *values, size_t value_bytes);

#endif
