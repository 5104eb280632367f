// The heap, as compiled code sees it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "program/program.h"
#include "program/text.h"

enum { MESSAGE_BYTES = 256 };

static void *checked(void *address, ptrdiff_t bytes, const char *file, int32_t line) {
  if (address == NULL) {
    jf_fail(file, line, "Not enough memory for %zu bytes", (size_t)bytes);
  }
  return address;
}

void *_jf_try_allocate(ptrdiff_t bytes) {
  return bytes < 0 ? NULL : malloc(jf_max_size((size_t)bytes, 1));
}

void *_jf_allocate(ptrdiff_t bytes, const char *file, int32_t line) {
  return checked(_jf_try_allocate(bytes), bytes, file, line);
}

void *_jf_reallocate(void *address, ptrdiff_t bytes, const char *file, int32_t line) {
  void *moved = bytes < 0 ? NULL : realloc(address, jf_max_size((size_t)bytes, 1));
  return checked(moved, bytes, file, line);
}

void _jf_free(void *address) { free(address); }

void *_jf_hand_over(void *address) { return address; }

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
