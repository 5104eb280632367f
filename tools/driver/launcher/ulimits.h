// Fits the compiler into the caller's limits on memory and processes, and names them in messages.
#ifndef JFLANG_LAUNCHER_ULIMITS_H
#define JFLANG_LAUNCHER_ULIMITS_H

// Options for Java, for the caller to free; empty if no limit binds. Ends the command if Java
// cannot fit.
char *java_options_for_limits(void);

// As strerror, but names the limit that is the likely cause.
const char *explain_error(int error);

// Ends the command with a message, if a limit is the likely reason why Java has failed.
void blame_limits(void);

#endif
