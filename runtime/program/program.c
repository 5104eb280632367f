#include "program/program.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "core/types.h"
#include "io/unit.h"

// All are set before the program's first statement, and only read afterwards.
static int32_t program_options;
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

// Not async-signal-safe, but the program is lost anyway and its last output tells users why.
static void flush_and_crash(int number) {
  jf_flush_all_units();
  (void)raise(number);
}

static void flush_on_crashes(void) {
  static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
  static char handler_stack[1 << 16];  // the program's own stack may be what overflowed
  stack_t stack;
  if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE)) {
    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
  }
  struct sigaction action = {.sa_handler = flush_and_crash, .sa_flags = SA_RESETHAND | SA_ONSTACK};
  for (size_t i = 0; i < JF_COUNT(crashes); i++) {
    struct sigaction current;
    if (sigaction(crashes[i], NULL, &current) == 0 && current.sa_handler == SIG_DFL) {
      sigaction(crashes[i], &action, NULL);
    }
  }
}

void _jf_program_start(int32_t options) {
  program_options = options;
  jf_set_floating_point_modes();
  flush_on_crashes();
}

void _jf_program_end(void) { exit(EXIT_SUCCESS); }

bool jf_program_has(JfProgramOption option) { return (program_options & option) != 0; }

bool jf_fortranopt_has(const char *word) {
  const char *words = getenv("FORTRANOPT");
  return words != NULL && strstr(words, word) != NULL;
}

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
