#include "cleanup.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "message.h"

typedef struct Temporary {
  const char *path;
  const struct Temporary *next;
} Temporary;

static _Atomic pid_t running_child;
static const char *_Atomic partial_output;
static const char *_Atomic directory;
static const Temporary *_Atomic temporaries;

void remove_output(const char *path) {
  struct stat status;
  if (lstat(path, &status) == 0 && S_ISREG(status.st_mode)) {
    unlink(path);
  }
}

static void clean_up(void) {
  if (partial_output != NULL) {
    remove_output(partial_output);
  }
  for (const Temporary *file = temporaries; file != NULL; file = file->next) {
    unlink(file->path);
  }
  if (directory != NULL) {
    rmdir(directory);
  }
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

void install_cleanup(void) {
  static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXFSZ};
  struct sigaction action = {.sa_handler = end_by_signal};
  sigfillset(&action.sa_mask);
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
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

const char *temporary_path(const char *name) {
  if (directory == NULL) {
    const char *parent = getenv("TMPDIR");
    char *pattern = format("%s/flang-XXXXXX", parent != NULL && *parent != '\0' ? parent : "/tmp");
    if (mkdtemp(pattern) == NULL) {
      free(pattern);
      return NULL;
    }
    directory = pattern;
  }
  Temporary *file = allocate(1, sizeof *file);
  *file = (Temporary){format("%s/%s", directory, name), temporaries};
  temporaries = file;
  return file->path;
}
