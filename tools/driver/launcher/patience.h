// Tells a slow service from one that will not answer, such as one suspended with a batch job. A
// time limit could not, on a busy machine. A live service wakes five times a second, so one that
// neither takes processor time nor waits for it is given up.
#ifndef JFLANG_LAUNCHER_PATIENCE_H
#define JFLANG_LAUNCHER_PATIENCE_H

#include <stdbool.h>
#include <time.h>

// The state of one wait. It starts as zeros.
typedef struct {
  struct timespec peer_time;
  int still_checks;
} Patience;

// Has the socket's reads and writes fail with EAGAIN whenever the peer should be looked at.
void limit_waits(int socket);

// Whether to try again after a read or write that has failed, with errno set.
bool keeps_waiting(int socket, Patience *patience);

#endif
