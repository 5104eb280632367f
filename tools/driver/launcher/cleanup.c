#include "cleanup.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cores.h"
#include "files.h"
#include "message.h"
#include "scratch.h"

static _Atomic pid_t running_child;
static const char *_Atomic partial_output;
static Scratch temporaries;
static Scratch stage;

void remove_output(const char *path) {
  if (is_replaceable(path)) {
    unlink(path);
  }
}

static void clean_up(void) {
  return_all_cores();
  if (partial_output != NULL) {
    remove_output(partial_output);
  }
  remove_scratch(&stage);
  remove_scratch(&temporaries);
}

static void end_by_signal(int number) {
  pid_t child = running_child;
  if (child != 0) {
    kill(child, SIGTERM);
    waitpid(child, NULL, 0);
  }
  clean_up();
  (void)signal(number, SIG_DFL);
  (void)raise(number);
}

// Unlike SIG_IGN, this is not handed down to tools.
static void ignore_signal(int number) { (void)number; }

void install_cleanup(void) {
  static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXFSZ};
  struct sigaction action = {0};
  sigfillset(&action.sa_mask);
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
    // Past the limit of a file's size the write then fails, and is reported like any other.
    action.sa_handler = signals[i] == SIGXFSZ ? ignore_signal : end_by_signal;
    struct sigaction inherited;
    if (sigaction(signals[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN) {
      sigaction(signals[i], &action, NULL);
    }
  }
  (void)signal(SIGCHLD, SIG_DFL);
  (void)atexit(clean_up);
}

void guard_child(pid_t child) { running_child = child; }

void guard_output(const char *path) { partial_output = path; }

void forget_unwritable_tmpdir(void) {
  const char *chosen = getenv("TMPDIR");
  if (chosen != NULL && access(chosen, W_OK | X_OK) != 0) {
    unsetenv("TMPDIR");
  }
}

const char *temporary_directory(void) {
  const char *parents[] = {getenv("TMPDIR"), "/tmp", "/var/tmp", "."};
  for (size_t i = 0; temporaries.path == NULL && i < sizeof parents / sizeof *parents; i++) {
    if (parents[i] != NULL) {
      char *prefix = format("%s/flang-", parents[i]);
      make_scratch(&temporaries, prefix);
      free(prefix);
    }
  }
  return temporaries.path;
}

const char *open_stage(const char *prefix) {
  return make_scratch(&stage, prefix) ? stage.path : NULL;
}

void close_stage(void) {
  remove_scratch(&stage);
  free(stage.path);
  stage.path = NULL;
}
