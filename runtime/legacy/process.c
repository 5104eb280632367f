// 3F routines for the process, its environment and its errors.
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "io/status.h"
#include "io/unit.h"
#include "legacy/legacy.h"
#include "program/lifetime.h"

// A Fortran signal handler, which may take the signal's number.
typedef void Handler(int32_t *number);

static Handler *handlers[NSIG];

JF_3F void abort_(void) { _jf_abort(); }

JF_3F void exit_(const int32_t *status) { jf_exit(*status); }

JF_3F int32_t iargc_(void) { return jf_argument_count() - 1; }

JF_3F int32_t nargs_(void) { return jf_argument_count(); }

JF_3F void getarg_(const int32_t *index, char *value, size_t length) {
  const char *argument = jf_argument(*index);
  jf_assign_text(value, length, argument != NULL ? argument : "");
}

JF_3F void getenv_(const char *name, char *value, size_t name_length, size_t value_length) {
  char *key = jf_c_string(name, name_length);
  const char *found = getenv(key);
  jf_assign_text(value, value_length, found != NULL ? found : "");
  free(key);
}

JF_3F int32_t putenv_(const char *setting, size_t length) {
  char *name = jf_c_string(setting, length);
  char *equals = strchr(name, '=');
  if (equals != NULL) {
    *equals = '\0';
  }
  int32_t status = jf_system_status(equals != NULL ? setenv(name, equals + 1, 1) : unsetenv(name));
  free(name);
  return status;
}

JF_3F int32_t getpid_(void) { return getpid(); }

JF_3F int32_t getuid_(void) { return (int32_t)getuid(); }

JF_3F int32_t getgid_(void) { return (int32_t)getgid(); }

JF_3F void getlog_(char *name, size_t length) {
  const char *login = getlogin();
  jf_assign_text(name, length, login != NULL ? login : "");
}

JF_3F int32_t hostnm_(char *name, size_t length) {
  char host[256] = "";
  int32_t status = jf_system_status(gethostname(host, sizeof host - 1));
  jf_assign_text(name, length, host);
  return status;
}

JF_3F int32_t system_(const char *command, size_t length) {
  char *text = jf_c_string(command, length);
  jf_flush_all_units();
  int status = system(text);  // NOLINT(cert-env33-c,bugprone-command-processor): its purpose
  free(text);
  return status;
}

JF_3F int32_t fork_(void) {
  jf_flush_all_units();
  pid_t child = fork();
  return child < 0 ? -errno : child;
}

JF_3F int32_t wait_(int32_t *status) {
  pid_t child = wait(status);
  return child < 0 ? -errno : child;
}

JF_3F int32_t kill_(const int32_t *process, const int32_t *number) {
  return jf_system_status(kill(*process, *number));
}

static void call_handler(int number) { handlers[number](&(int32_t){number}); }

// A negative `flag` installs `handler`; 0 restores the default action, and 1 ignores the signal.
JF_3F int32_t signal_(const int32_t *number, Handler *handler, const int32_t *flag) {
  if (*number <= 0 || *number >= NSIG) {
    return -EINVAL;
  }
  struct sigaction action = {.sa_handler = *flag == 0 ? SIG_DFL : SIG_IGN, .sa_flags = SA_RESTART};
  if (*flag < 0) {
    handlers[*number] = handler;
    action.sa_handler = call_handler;
  }
  return -jf_system_status(jf_set_signal_action(*number, &action, NULL));
}

JF_3F int32_t alarm_(const int32_t *seconds, Handler *handler) {
  if (*seconds > 0) {
    signal_(&(int32_t){SIGALRM}, handler, &(int32_t){-1});
  }
  return (int32_t)alarm((unsigned)*seconds);
}

JF_3F void sleep_(const int32_t *seconds) { sleep(*seconds > 0 ? (unsigned)*seconds : 0); }

JF_3F int32_t ierrno_(void) { return errno; }

JF_3F void gerror_(char *message, size_t length) {
  jf_assign_text(message, length, strerror(errno));
}

JF_3F void perror_(const char *prefix, size_t length) {
  const char *reason = strerror(errno);
  int shown = (int)jf_trimmed_length(prefix, length);
  jf_flush_standard_output();
  (void)fprintf(stderr, "%.*s%s%s\n", shown, prefix, shown > 0 ? ": " : "", reason);
}

JF_3F void get_iostat_msg_(char *message, size_t length, const int32_t *status) {
  jf_assign_text(message, length, jf_status_text(*status));
}
