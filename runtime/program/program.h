// What the runtime knows of the running program, and how it gives up.
#ifndef JFLANG_PROGRAM_PROGRAM_H
#define JFLANG_PROGRAM_PROGRAM_H

#include <stdatomic.h>

#include "core/runtime.h"

bool jf_program_has(JfProgramOption option);

// Turns an option on, unless a Fortran main program has given its own.
void jf_program_assume(JfProgramOption option);

// The exit status after a run-time error.
int jf_error_status(void);

// Sets the traps and the treatment of denormals that the main program asks for.
void jf_set_floating_point_modes(void);

// Makes a crash flush the units and, if that is asked for, print the call stack. Makes a write
// that the system answers with a signal fail instead.
void jf_report_crashes(void);

// Makes SIGTERM and its kin flush the units before they end the program.
void jf_flush_at_termination(void);
bool jf_flushes_at_termination(void);

// Such a signal, once it has come; else 0. Whoever releases a unit then calls the function.
extern atomic_int jf_ending_signal;
void jf_end_when_flushed(void);

// `exit`, for any number of threads at once.
_Noreturn void jf_exit(int status);

// Prints the call stack on standard error. A signal handler must call it directly.
__attribute__((noinline)) void jf_print_backtrace(bool in_signal_handler);

// Whether the environment variable FORTRANOPT, or TRACE_TERM, holds `word`.
bool jf_fortranopt_has(const char *word);
bool jf_trace_term_has(const char *word);

// The number of words on the command line, with the command itself.
int jf_argument_count(void);

// Word `index` of the command line, or NULL if there is none. Word 0 is the command.
const char *jf_argument(int64_t index);

// LOGICAL values, by the main program's convention.
bool jf_load_logical(const void *address, size_t bytes);
void jf_store_logical(void *address, size_t bytes, bool value);

// Reports a run-time error at a place in the source (`file` may be NULL), and exits.
_Noreturn void jf_fail(const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// Ends the program after an error has been reported, in the way that TRACE_TERM asks for.
_Noreturn void jf_exit_after_error(void);

// Storage for the runtime's own use. It is never NULL, and is released with free().
static inline void *jf_resize(void *address, size_t bytes) {
  return _jf_reallocate(address, (ptrdiff_t)bytes, NULL, 0);
}

#endif
