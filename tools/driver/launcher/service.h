// A service is a program that stays resident to save its start-up time: the compile server or the
// LLVM worker. It gets its socket as standard input. With "--listen PATH IDLE_SECONDS" last, that
// is a listening socket, and it leaves when idle or when PATH is gone; otherwise it serves one job.
#ifndef JFLANG_LAUNCHER_SERVICE_H
#define JFLANG_LAUNCHER_SERVICE_H

#include <stdbool.h>
#include <sys/types.h>

enum { LISTEN_WORDS = 3 };

typedef struct {
  const char *name;
  // The directory that holds the program's files, and in which it runs. Any change in it starts a
  // fresh service.
  const char *home;
  const char *const *command;
  // Its messages are dropped, and its end by a signal is not reported: the caller has better words
  // for its failure, or another program for its work.
  bool is_silent;
} Service;

// An exchange with a service; false if the service went away before its end.
typedef bool (*Conversation)(int socket, void *context);

// A connection to a service. The socket is -1 if there is none.
typedef struct {
  int socket;
  // The process that was started for this connection alone; 0 for a resident one.
  pid_t child;
} Line;

// Connects to the resident service, started if need be, or else to a process of its own.
Line dial(const Service *service);

// Ends a line that is not needed after all.
void hang_up(Line line);

// Holds the conversation and ends the line. A resident service that does not answer is replaced.
// If one fails, holds it again with a process of its own. False if that failed too.
bool converse(const Service *service, Line line, Conversation conversation, void *context);

// Prints the resident services of an installation, and ends them if asked. Returns their number.
int report_services(const char *home, bool stop);

#endif
