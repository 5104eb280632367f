#include "scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "files.h"
#include "message.h"

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
  (void)status;
  (void)kind;
  (void)place;
  (void)remove(path);
  return 0;
}

// In a session of its own, and with every signal blocked, so that it survives the job's end.
_Noreturn static void remove_after_launcher(int lifeline, const char *path) {
  setsid();
  dup2(lifeline, STDIN_FILENO);
  close_from(STDIN_FILENO + 1);
  char never_sent = 0;
  (void)!read(STDIN_FILENO, &never_sent, 1);
  nftw(path, remove_entry, 1, FTW_DEPTH | FTW_PHYS);
  _exit(EXIT_SUCCESS);
}

bool make_scratch(Scratch *scratch, const char *prefix) {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) {
    return false;
  }
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  char *path = format("%sXXXXXX", prefix);
  bool made = mkdtemp(path) != NULL;
  pid_t remover = made ? fork() : -1;
  if (remover == 0) {
    remove_after_launcher(ends[0], path);
  }
  int error = errno;
  close(ends[0]);
  if (remover > 0) {
    *scratch = (Scratch){path, remover, ends[1]};
  } else {
    if (made) {
      rmdir(path);
    }
    close(ends[1]);
    free(path);
  }
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  errno = error;
  return remover > 0;
}

void remove_scratch(Scratch *scratch) {
  pid_t remover = scratch->remover;
  if (remover != 0) {
    scratch->remover = 0;
    close(scratch->lifeline);
    waitpid(remover, NULL, 0);
  }
}
