#include "patience.h"

#include <errno.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>

#include "message.h"

// Giving up takes 0.8 s, so a server and its worker together cost less than two seconds.
enum { CHECK_MICROSECONDS = 100000, MOST_STILL_CHECKS = 7 };

void limit_waits(int socket) {
  struct timeval interval = {.tv_usec = CHECK_MICROSECONDS};
  setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &interval, sizeof interval);
  setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &interval, sizeof interval);
}

static bool is_runnable(const char *status_file) {
  FILE *file = fopen(status_file, "re");
  char state = 0;
  if (file != NULL) {
    (void)!fscanf(file, "%*[^\n] %*[^\n] State: %c", &state);
    (void)fclose(file);
  }
  return state == 'R';
}

static bool waits_for_processor(pid_t process) {
  char *pattern = format("/proc/%d/task/*/status", process);
  glob_t threads = {0};
  bool waits = false;
  (void)glob(pattern, GLOB_NOSORT, NULL, &threads);
  for (size_t i = 0; i < threads.gl_pathc && !waits; i++) {
    waits = is_runnable(threads.gl_pathv[i]);
  }
  globfree(&threads);
  free(pattern);
  return waits;
}

bool keeps_waiting(int socket, Patience *patience) {
  if (errno != EAGAIN) {
    return errno == EINTR;
  }
  struct ucred peer = {0};
  socklen_t size = sizeof peer;
  clockid_t clock = 0;
  struct timespec time = {0};
  // A worker that has left leaves its jobs running, and their end closes the socket.
  if (getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0 ||
      clock_getcpuclockid(peer.pid, &clock) != 0 || clock_gettime(clock, &time) != 0) {
    return true;
  }
  bool is_still =
      time.tv_sec == patience->peer_time.tv_sec && time.tv_nsec == patience->peer_time.tv_nsec;
  *patience = (Patience){time, is_still ? patience->still_checks + 1 : 0};
  return patience->still_checks < MOST_STILL_CHECKS || waits_for_processor(peer.pid);
}
