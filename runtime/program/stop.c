// STOP, ERROR STOP and PAUSE.
#include <fenv.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "images/images.h"
#include "io/unit.h"
#include "program/program.h"

// The stop code as it is printed. `text` is NULL if the statement has none.
typedef struct {
  const char *text;
  size_t length;
} Code;

static bool is_classic(void) { return jf_program_has(JF_PROGRAM_OPTION_STOP_MESSAGE); }

static void print_line(const char *prefix, Code code) {
  (void)fputs(prefix, stderr);
  if (code.text != NULL) {
    (void)fprintf(stderr, "%s%.*s", *prefix != '\0' ? " " : "", (int)code.length, code.text);
  }
  (void)fputc('\n', stderr);
}

// The names and their order are Classic Flang's.
static void warn_of_raised_flags(void) {
  static const struct {
    int flag;
    JfProgramOption option;
    const char *name;
  } flags[] = {{FE_INVALID, JF_PROGRAM_OPTION_SUMMARY_INVALID, "invalid"},
               {FE_DIVBYZERO, JF_PROGRAM_OPTION_SUMMARY_ZERO, "divide_by_zero"},
               {FE_OVERFLOW, JF_PROGRAM_OPTION_SUMMARY_OVERFLOW, "overflow"},
               {FE_UNDERFLOW, JF_PROGRAM_OPTION_SUMMARY_UNDERFLOW, "underflow"},
               {FE_INEXACT, JF_PROGRAM_OPTION_SUMMARY_INEXACT, "inexact"}};
  int raised = fetestexcept(FE_ALL_EXCEPT);
  for (size_t i = 0; i < JF_COUNT(flags); i++) {
    // Nearly every program raises "inexact", so by default only Classic's message mentions it.
    bool wanted = jf_program_has(JF_PROGRAM_OPTION_CHOSEN_SUMMARY)
                      ? jf_program_has(flags[i].option)
                      : is_classic() || flags[i].flag != FE_INEXACT;
    if (wanted && (raised & flags[i].flag)) {
      (void)fprintf(stderr, "Warning: ieee_%s is signaling\n", flags[i].name);
    }
  }
}

static void pause_program(Code code) {
  if (code.text != NULL) {
    print_line("FORTRAN PAUSE:", code);
  }
  if (!isatty(STDIN_FILENO)) {
    (void)fputs("FORTRAN PAUSE: continuing...\n", stderr);
    return;
  }
  (void)fputs("FORTRAN PAUSE: press Return to continue>", stderr);
  char typed = 0;
  while (typed != '\n' && read(STDIN_FILENO, &typed, 1) == 1) {
  }
}

static void announce_stop(JfStopKind kind, Code code) {
  bool bare = kind == JF_STOP_KIND_STOP && code.text == NULL;
  if (bare && (!is_classic() || getenv("NO_STOP_MESSAGE") != NULL)) {
    return;
  }
  warn_of_raised_flags();
  if (kind == JF_STOP_KIND_ERROR_STOP) {
    print_line("ERROR STOP", code);
  } else {
    print_line(bare ? "FORTRAN STOP" : "", code);
  }
}

static void halt(JfStopKind kind, bool quiet, Code code, int status) {
  jf_flush_standard_output();
  if (kind == JF_STOP_KIND_PAUSE) {
    pause_program(code);
    return;
  }
  if (!quiet) {
    announce_stop(kind, code);
  }
  if (kind == JF_STOP_KIND_ERROR_STOP) {
    jf_abort_images(status);
  } else {
    jf_finish_images(JF_IMAGE_STATUS_STOPPED);
  }
  jf_exit(status);
}

static int default_status(JfStopKind kind) {
  return kind == JF_STOP_KIND_ERROR_STOP ? EXIT_FAILURE : EXIT_SUCCESS;
}

void _jf_stop(JfStopKind kind, int32_t quiet) {
  halt(kind, quiet, (Code){NULL, 0}, default_status(kind));
}

void _jf_stop_number(JfStopKind kind, int32_t quiet, int64_t code) {
  char digits[24];
  (void)snprintf(digits, sizeof digits, "%*" PRId64, kind == JF_STOP_KIND_STOP ? 5 : 0, code);
  halt(kind, quiet, (Code){digits, strlen(digits)}, (int)code);
}

void _jf_stop_text(JfStopKind kind, int32_t quiet, const char *code, ptrdiff_t length) {
  halt(kind, quiet, (Code){length > 0 ? code : "", (size_t)length}, default_status(kind));
}
