// What ALLOCATE and DEALLOCATE say when they fail.
#include <stdio.h>
#include <string.h>

#include "program/program.h"
#include "program/text.h"

enum { MESSAGE_BYTES = 256 };

static void describe(JfAllocationError error, const char *name, char message[MESSAGE_BYTES]) {
  switch (error) {
    case JF_ALLOCATION_ERROR_NO_MEMORY:
      (void)snprintf(message, MESSAGE_BYTES, "ALLOCATE: not enough memory for %s", name);
      break;
    case JF_ALLOCATION_ERROR_ALREADY_ALLOCATED:
      (void)snprintf(message, MESSAGE_BYTES, "ALLOCATE: %s is already allocated", name);
      break;
    default:
      (void)snprintf(message, MESSAGE_BYTES, "DEALLOCATE: %s is not allocated", name);
  }
}

ptrdiff_t _jf_allocation_message(JfAllocationError error, const char *name, void *variable,
                                 ptrdiff_t length) {
  char message[MESSAGE_BYTES];
  describe(error, name, message);
  if (length > 0) {
    jf_assign_text(variable, (size_t)length, message);
  }
  return (ptrdiff_t)strlen(message);
}

void _jf_fail_allocation(JfAllocationError error, const char *name, const char *file,
                         int32_t line) {
  char message[MESSAGE_BYTES];
  describe(error, name, message);
  _jf_fail(message, file, line);
}
