// The resident worker. It hands each connection to a process of its pool, so that a crash costs one
// job alone. A process serves job after job: a fresh one spends half of a small job on page faults.
#ifndef JFLANG_LAUNCHER_WORKER_POOL_H
#define JFLANG_LAUNCHER_WORKER_POOL_H

// Serves the socket that is standard input, until it has been idle or the path is gone.
void run_pool(const char *path, long idle_seconds);

#endif
