#include "cores.h"

#include <fcntl.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <unistd.h>

#include "message.h"

enum { DECIMAL = 10, CPU_SETS = 8, MOST_TAKEN = 1024 };

typedef enum { UNKNOWN, NO_JOBSERVER, JOBSERVER, NO_SLOTS } Source;

static Source source;
static int jobserver = -1;

// Make wants the very bytes back.
static char tokens[MOST_TAKEN];
static _Atomic int taken;

// Make closes the pipe for most commands, yet names it. The numbers may then stand for other files.
static bool is_inherited_pipe(int reader, int writer) {
  struct stat first;
  struct stat second;
  return fcntl(reader, F_GETFD) == 0 && fstat(reader, &first) == 0 && S_ISFIFO(first.st_mode) &&
         fstat(writer, &second) == 0 && first.st_ino == second.st_ino;
}

// A pipe is opened anew, so that reading need not block here and still does in make.
static int open_jobserver(const char *name) {
  int flags = O_RDWR | O_NONBLOCK | O_CLOEXEC;
  if (strncmp(name, "fifo:", strlen("fifo:")) == 0) {
    return open(name + strlen("fifo:"), flags);
  }
  char *comma = NULL;
  int reader = (int)strtol(name, &comma, DECIMAL);
  if (*comma != ',' || !is_inherited_pipe(reader, (int)strtol(comma + 1, NULL, DECIMAL))) {
    return -1;
  }
  char *path = format("/proc/self/fd/%d", reader);
  int pipe = open(path, flags);
  free(path);
  return pipe;
}

static void read_make_flags(void) {
  const char *flags = getenv("MAKEFLAGS");
  char *words = format("%s", flags != NULL ? flags : "");
  const char *name = NULL;
  source = NO_JOBSERVER;
  char *rest = NULL;
  for (char *word = strtok_r(words, " ", &rest); word != NULL && strcmp(word, "--") != 0;
       word = strtok_r(NULL, " ", &rest)) {
    if (strstr(word, "--jobserver-auth=") == word || strstr(word, "--jobserver-fds=") == word) {
      name = strchr(word, '=') + 1;
    } else if (strcmp(word, "-j1") == 0) {
      source = NO_SLOTS;
    }
  }
  if (name != NULL) {
    jobserver = open_jobserver(name);
    source = jobserver >= 0 ? JOBSERVER : NO_SLOTS;
  }
  free(words);
}

static int most_cores(void) {
  const char *jobs = getenv("FLANG_JOBS");
  if (jobs != NULL && *jobs != '\0') {
    return (int)strtol(jobs, NULL, DECIMAL);
  }
  cpu_set_t processors[CPU_SETS] = {0};
  sched_getaffinity(0, sizeof processors, processors);
  return CPU_COUNT_S(sizeof processors, processors);
}

int take_cores(int wanted, int busy) {
  if (source == UNKNOWN) {
    read_make_flags();
  }
  int unused = MIN(most_cores(), MOST_TAKEN) - busy - taken;
  int count = source == NO_SLOTS ? 0 : MAX(0, MIN(wanted, unused));
  if (source == JOBSERVER && count > 0) {
    ssize_t got = read(jobserver, tokens + taken, (size_t)count);
    count = got > 0 ? (int)got : 0;
  }
  taken += count;
  return count;
}

void return_cores(int count) {
  int before = atomic_fetch_sub(&taken, count);
  if (source == JOBSERVER && count > 0 && before >= count) {
    (void)!write(jobserver, tokens + before - count, (size_t)count);
  }
}

void return_all_cores(void) { return_cores(taken); }
