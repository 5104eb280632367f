// The steps of a job, which the driver sends and the launcher carries out as the caller.
//
//   print 1|2 TEXT                      write PATH CONTENT          remove PATH
//   read PATH -> content                temporary NAME -> path
//   run OUTPUT INPUT WORD... -> status  capture INPUT WORD... -> standard output
//   prepare WORKER OPTIONS              emit WORKER OPTIONS OUTPUT FIELD...
//   progress TEXT                       exit STATUS
//
// The status of "run" is 0, 1, or the reason why OUTPUT cannot be written.
// Each but the last is answered with its number, counted from 0, an error text, empty on success,
// and a result. "emit" runs beside the steps after it, so its answer may come later than theirs.
// "prepare" starts the worker for the next "emit" while the driver works. OPTIONS are LLVM's own,
// separated by blanks; they hold for a whole process, so each set has a worker of its own.
#ifndef JFLANG_LAUNCHER_STEPS_H
#define JFLANG_LAUNCHER_STEPS_H

#include <stdbool.h>

// Carries out steps until "exit", whose status it stores. False if the driver went away first. It
// may then be called again for the same job: no text is printed twice, and no input is lost.
bool follow_steps(int socket, const char *home, int *status);

#endif
