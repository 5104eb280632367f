// The command line, the environment, other programs, and the ways to end this one.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "io/unit.h"
#include "program/program.h"
#include "program/text.h"

static ptrdiff_t deliver(const char *text, char *variable, ptrdiff_t length) {
  if (length > 0) {
    jf_assign_text(variable, (size_t)length, text != NULL ? text : "");
  }
  return text != NULL ? (ptrdiff_t)strlen(text) : -1;
}

int32_t _jf_command_argument_count(void) {
  return jf_argument_count() > 0 ? jf_argument_count() - 1 : 0;
}

ptrdiff_t _jf_get_command(void *variable, ptrdiff_t length) {
  ptrdiff_t used = -1;
  deliver("", variable, length);
  for (int index = 0; index < jf_argument_count(); index++) {
    used++;
    used +=
        deliver(jf_argument(index), used < length ? (char *)variable + used : NULL, length - used);
  }
  return used;
}

ptrdiff_t _jf_get_command_argument(void *variable, ptrdiff_t length, int64_t number) {
  return deliver(jf_argument(number), variable, length);
}

ptrdiff_t _jf_get_environment_variable(void *variable, ptrdiff_t length, const char *name,
                                       ptrdiff_t name_length, int32_t trim_name) {
  size_t used = trim_name ? jf_trimmed_length(name, (size_t)name_length) : (size_t)name_length;
  char *key = jf_resize(NULL, used + 1);
  memcpy(key, name, used);
  key[used] = '\0';
  ptrdiff_t full_length = deliver(getenv(key), variable, length);
  free(key);
  return full_length;
}

int32_t _jf_execute_command_line(const char *command, ptrdiff_t length, int32_t wait,
                                 void *exit_status) {
  enum { NOT_EXECUTABLE = 126, NOT_FOUND = 127, SIGNALLED = 128 };
  size_t room = (size_t)length + sizeof "(\n) &";
  char *line = jf_resize(NULL, room);
  (void)snprintf(line, room, wait ? "%.*s" : "(%.*s\n) &", (int)length, command);
  jf_flush_all_units();
  int outcome = system(line);  // NOLINT(cert-env33-c,bugprone-command-processor): its purpose
  free(line);
  int32_t status = WIFEXITED(outcome) ? WEXITSTATUS(outcome) : SIGNALLED + WTERMSIG(outcome);
  memcpy(exit_status, &status, sizeof status);
  if (outcome == -1) {
    return JF_COMMAND_STATUS_NOT_STARTED;
  }
  return status == NOT_EXECUTABLE || status == NOT_FOUND ? JF_COMMAND_STATUS_INVALID : 0;
}

void _jf_abort(void) {
  jf_flush_all_units();
  abort();
}

void _jf_exit(int32_t status) { jf_exit(status); }

void _jf_flush_all(void) { jf_flush_all_units(); }
