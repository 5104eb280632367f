// What happens when the program crashes.
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "io/unit.h"
#include "program/lifetime.h"
#include "program/program.h"

// A crash inside malloc leaves its lock held, and the report would wait for ever.
enum { REPORT_SECONDS = 20 };

static const char *arithmetic_fault(int code) {
  switch (code) {
    case FPE_INTDIV:
      return "Integer division by zero";
    case FPE_FLTDIV:
      return "Floating-point division by zero";
    case FPE_FLTOVF:
      return "Floating-point overflow";
    case FPE_FLTUND:
      return "Floating-point underflow";
    case FPE_FLTRES:
      return "Inexact floating-point result";
    case FPE_FLTINV:
      return "Invalid floating-point operation";
    default:
      return strsignal(SIGFPE);
  }
}

// Not async-signal-safe, but the program is lost anyway and its last output tells users why.
static void report_crash(int number, siginfo_t *info, void *context) {
  (void)context;
  jf_flush_all_units();
  if (jf_program_has(JF_PROGRAM_OPTION_BACKTRACE) || jf_trace_term_has("signal")) {
    (void)signal(SIGALRM, SIG_DFL);
    alarm(REPORT_SECONDS);
    (void)fprintf(stderr, "0: %s (signal %d)\n",
                  number == SIGFPE ? arithmetic_fault(info->si_code) : strsignal(number), number);
    jf_print_backtrace(true);
  }
  (void)raise(number);
}

// A closed pipe or a limit on file sizes is to fail the statement. C code does not expect that.
static void refuse_write(int number, siginfo_t *info, void *context) {
  (void)info;
  (void)context;
  if (!jf_stream_is_writing()) {
    (void)signal(number, SIG_DFL);
    jf_flush_all_units();
    (void)raise(number);
  }
}

void jf_report_crashes(void) {
  static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
  jf_provide_signal_stack();  // the program's own stack may be what overflowed
  struct sigaction crash = {.sa_sigaction = report_crash,
                            .sa_flags = SA_SIGINFO | SA_RESETHAND | SA_ONSTACK};
  for (size_t i = 0; i < JF_COUNT(crashes); i++) {
    jf_handle_unless_taken(crashes[i], &crash);
  }
  struct sigaction refusal = {.sa_sigaction = refuse_write, .sa_flags = SA_SIGINFO};
  jf_handle_unless_taken(SIGPIPE, &refusal);
  jf_handle_unless_taken(SIGXFSZ, &refusal);
}
