// Run-time errors outside I/O. Each message starts with "0: ", as Classic Flang's do.
#include <inttypes.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "io/unit.h"
#include "program/program.h"

void jf_exit_after_error(void) {
  if (jf_program_has(JF_PROGRAM_OPTION_BACKTRACE) || jf_trace_term_has("trace")) {
    jf_print_backtrace(false);
  }
  if (jf_trace_term_has("abort")) {
    jf_flush_all_units();
    (void)signal(SIGABRT, SIG_DFL);
    abort();
  }
  jf_exit(jf_error_status());
}

static void begin_report(void) {
  jf_flush_standard_output();
  (void)fputs("0: ", stderr);
}

static void print_place(const char *file, int line) {
  if (file != NULL) {
    (void)fprintf(stderr, " (%s: %d)", file, line);
  }
  (void)fputc('\n', stderr);
}

void jf_fail(const char *file, int line, const char *format, ...) {
  begin_report();
  va_list values;
  va_start(values, format);
  (void)vfprintf(stderr, format, values);
  va_end(values);
  print_place(file, line);
  jf_exit_after_error();
}

void _jf_fail(const char *message, const char *file, int32_t line) {
  jf_fail(file, line, "%s", message);
}

void _jf_fail_subscript(const char *name, int32_t dimension, int64_t subscript, int64_t lower,
                        int64_t upper, const char *file, int32_t line) {
  begin_report();
  (void)fprintf(stderr, "Subscript out of range for array %s", name);
  print_place(file, line);
  (void)fprintf(stderr,
                "    subscript=%" PRId64 ", lower bound=%" PRId64 ", upper bound=%" PRId64
                ", dimension=%d\n",
                subscript, lower, upper, dimension);
  jf_exit_after_error();
}

void _jf_fail_substring(const char *name, int64_t first, int64_t last, int64_t length,
                        const char *file, int32_t line) {
  jf_fail(file, line,
          "Substring (%" PRId64 ":%" PRId64 ") out of range for %s, whose length is %" PRId64,
          first, last, name, length);
}

void _jf_fail_conformance(const char *name, int32_t dimension, int64_t extent, int64_t other_extent,
                          const char *file, int32_t line) {
  jf_fail(file, line,
          "Shapes do not conform for %s: extents %" PRId64 " and %" PRId64 " in dimension %d", name,
          extent, other_extent, dimension);
}

void _jf_fail_unallocated(const char *name, const char *file, int32_t line) {
  jf_fail(file, line, "Allocatable %s is not allocated", name);
}

void _jf_fail_disassociated(const char *name, const char *file, int32_t line) {
  jf_fail(file, line, "Null pointer for %s", name);
}
