// One job of the LLVM worker: a request and its reply; see request.h.
#ifndef JFLANG_LAUNCHER_WORKER_JOB_H
#define JFLANG_LAUNCHER_WORKER_JOB_H

#include <stdbool.h>

// Serves a connection and closes it. Returns whether the process is fit for another job, after it
// has said so on its channel to the pool, which is -1 if there is none.
bool serve_job(int connection, int channel);

#endif
