#include "program/program.h"

#include <stdlib.h>
#include <string.h>

#include "core/types.h"
#include "images/images.h"

// All are set before the program's first statement, and only read until it fails.
static int32_t program_options;
static bool has_fortran_main;
static int argument_count;
static char **arguments;

void _jf_program_arguments(int32_t count, void *values) {
  argument_count = count;
  arguments = (char **)values;
}

// glibc passes the command line to constructors, which serves programs with a C main.
__attribute__((constructor)) static void capture_arguments(int count, char **values) {
  _jf_program_arguments(count, (void *)values);
}

void _jf_program_start(int32_t options) {
  program_options = options;
  has_fortran_main = true;
  jf_report_crashes();
  jf_start_images();
  jf_flush_at_termination();
  jf_set_floating_point_modes();
}

void _jf_program_end(void) { jf_exit(EXIT_SUCCESS); }

bool jf_program_has(JfProgramOption option) { return (program_options & option) != 0; }

void jf_program_assume(JfProgramOption option) {
  if (!has_fortran_main) {
    program_options |= (int32_t)option;
  }
}

int jf_error_status(void) { return jf_program_has(JF_PROGRAM_OPTION_ERROR_STATUS_2) ? 2 : 127; }

static bool variable_has(const char *name, const char *word) {
  const char *words = getenv(name);
  return words != NULL && strstr(words, word) != NULL;
}

bool jf_fortranopt_has(const char *word) { return variable_has("FORTRANOPT", word); }

bool jf_trace_term_has(const char *word) { return variable_has("TRACE_TERM", word); }

int jf_argument_count(void) { return argument_count; }

const char *jf_argument(int64_t index) {
  return index >= 0 && index < argument_count ? arguments[index] : NULL;
}

bool jf_load_logical(const void *address, size_t bytes) {
  Int128 value = jf_load_integer(address, bytes);
  return jf_program_has(JF_PROGRAM_OPTION_ODD_IS_TRUE) ? (value & 1) != 0 : value != 0;
}

void jf_store_logical(void *address, size_t bytes, bool value) {
  // A one-byte LOGICAL may be a C _Bool, which must hold 1.
  int truth = bytes > 1 && jf_program_has(JF_PROGRAM_OPTION_ODD_IS_TRUE) ? -1 : 1;
  jf_store_integer(address, bytes, value ? truth : 0);
}
