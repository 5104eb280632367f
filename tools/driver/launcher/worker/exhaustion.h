// LLVM aborts when it is refused memory, and only its last words tell that from a crash.
#ifndef JFLANG_LAUNCHER_WORKER_EXHAUSTION_H
#define JFLANG_LAUNCHER_WORKER_EXHAUSTION_H

// Takes over standard error. The action runs in a signal handler, and ends the process.
void on_exhaustion(void (*action)(void));

#endif
