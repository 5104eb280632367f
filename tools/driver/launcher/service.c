#include "service.h"

#include <dirent.h>
#include <err.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include "files.h"
#include "message.h"
#include "rendezvous.h"

enum { LISTEN_WORDS = 3, CANNOT_RUN = 127 };

static const char *const DEFAULT_IDLE_SECONDS = "300";

static bool make_address(const char *directory, const char *name, struct sockaddr_un *address) {
  *address = (struct sockaddr_un){.sun_family = AF_UNIX};
  int length = snprintf(address->sun_path, sizeof address->sun_path, "%s/%s", directory, name);
  return length < (int)sizeof address->sun_path;
}

// Connects to a process of this user, or returns -1.
static int connect_to(const struct sockaddr_un *address, struct ucred *peer) {
  int connection = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
  if (connection < 0) {
    return -1;
  }
  socklen_t size = sizeof *peer;
  if (connect(connection, (const struct sockaddr *)address, sizeof *address) == 0 &&
      getsockopt(connection, SOL_SOCKET, SO_PEERCRED, peer, &size) == 0 && peer->uid == geteuid()) {
    return connection;
  }
  close(connection);
  return -1;
}

_Noreturn static void execute(const char *home, const char *const *command) {
  close_from(STDERR_FILENO + 1);
  // In another locale Java refuses paths with accents.
  setenv("LC_ALL", "C.UTF-8", 1);
  // Each arena reserves address space, which batch systems limit.
  setenv("MALLOC_ARENA_MAX", "2", 1);
  // Java announces these on standard error, which build tools take for a failure.
  unsetenv("JAVA_TOOL_OPTIONS");
  unsetenv("JDK_JAVA_OPTIONS");
  unsetenv("_JAVA_OPTIONS");
  if (chdir(home) == 0) {
    execvp(command[0], (char *const *)command);
  }
  warn("error: cannot run '%s'", command[0]);
  _exit(CANNOT_RUN);
}

// Runs in a grandchild, which keeps nothing of the caller: no terminal, directory or pipe.
_Noreturn static void become_resident(const Service *service, int listener, const char *path) {
  // Listening again makes this process the one that clients see as their peer.
  listen(listener, SOMAXCONN);
  dup2(listener, STDIN_FILENO);
  int nowhere = open("/dev/null", O_WRONLY);
  if (nowhere < 0) {
    _exit(CANNOT_RUN);
  }
  dup2(nowhere, STDOUT_FILENO);
  dup2(nowhere, STDERR_FILENO);
  (void)signal(SIGTERM, SIG_DFL);

  size_t count = 0;
  while (service->command[count] != NULL) {
    count++;
  }
  const char **command = (const char **)allocate(count + LISTEN_WORDS, sizeof *command);
  memcpy((void *)command, (const void *)service->command, count * sizeof *command);
  const char *idle_seconds = getenv("FLANG_SERVER_IDLE");
  command[count] = "--listen";
  command[count + 1] = path;
  command[count + 2] = idle_seconds != NULL ? idle_seconds : DEFAULT_IDLE_SECONDS;
  execute(service->home, command);
}

// The socket listens before the service runs, so clients queue up and nobody polls.
static void start_resident(const Service *service, const struct sockaddr_un *address) {
  int listener = socket(AF_UNIX, SOCK_STREAM, 0);
  if (listener < 0) {
    return;
  }
  unlink(address->sun_path);
  if (bind(listener, (const struct sockaddr *)address, sizeof *address) == 0 &&
      listen(listener, SOMAXCONN) == 0) {
    pid_t child = fork();
    if (child == 0) {
      setsid();
      if (fork() == 0) {
        become_resident(service, listener, address->sun_path);
      }
      _exit(0);
    }
    if (child > 0) {
      waitpid(child, NULL, 0);
    }
  }
  close(listener);
}

static int start_and_connect(const Service *service, const char *directory, const char *name,
                             const struct sockaddr_un *address) {
  int lock = open(directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  DIR *sockets = lock < 0 ? NULL : fdopendir(lock);
  if (sockets == NULL) {
    return -1;
  }
  flock(lock, LOCK_EX);
  struct ucred peer;
  int connection = connect_to(address, &peer);
  if (connection < 0) {
    for (struct dirent *entry = readdir(sockets); entry != NULL; entry = readdir(sockets)) {
      if (is_outdated(entry->d_name, name)) {
        unlinkat(lock, entry->d_name, 0);
      }
    }
    start_resident(service, address);
    connection = connect_to(address, &peer);
  }
  closedir(sockets);
  return connection;
}

static int connect_resident(const Service *service) {
  const char *setting = getenv("FLANG_SERVER");
  char *directory = setting != NULL && strcmp(setting, "0") == 0 ? NULL : socket_directory();
  if (directory == NULL) {
    return -1;
  }
  char *name = socket_name(service);
  struct sockaddr_un address;
  int connection = -1;
  if (make_address(directory, name, &address)) {
    struct ucred peer;
    connection = connect_to(&address, &peer);
    if (connection < 0) {
      connection = start_and_connect(service, directory, name, &address);
    }
  }
  free(name);
  free(directory);
  return connection;
}

static Line start_alone(const Service *service) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
    return (Line){-1, -1};
  }
  pid_t child = fork();
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(ends[1], STDIN_FILENO);
    int nowhere = service->is_dispensable ? open("/dev/null", O_WRONLY) : -1;
    if (nowhere >= 0) {
      dup2(nowhere, STDERR_FILENO);
    }
    dup2(STDERR_FILENO, STDOUT_FILENO);
    execute(service->home, service->command);
  }
  close(ends[1]);
  if (child < 0) {
    close(ends[0]);
    return (Line){-1, -1};
  }
  return (Line){ends[0], child};
}

Line dial(const Service *service) {
  int connection = connect_resident(service);
  return connection >= 0 ? (Line){connection, 0} : start_alone(service);
}

// Returns the wait status of the line's own process.
static int close_line(Line line) {
  int status = 0;
  if (line.socket >= 0) {
    close(line.socket);
  }
  if (line.child > 0) {
    waitpid(line.child, &status, 0);
  }
  return status;
}

void hang_up(Line line) {
  if (line.child > 0) {
    kill(line.child, SIGKILL);
  }
  close_line(line);
}

static bool converse_once(const Service *service, Line line, Conversation conversation,
                          void *context) {
  bool finished = line.socket >= 0 && conversation(line.socket, context);
  int status = close_line(line);
  if (!finished && WIFSIGNALED(status) && !service->is_dispensable) {
    errx(EXIT_FAILURE, "error: the compiler was ended by a signal (%s)",
         strsignal(WTERMSIG(status)));
  }
  return finished;
}

bool converse(const Service *service, Line line, Conversation conversation, void *context) {
  return converse_once(service, line, conversation, context) ||
         (line.child == 0 && converse_once(service, start_alone(service), conversation, context));
}

static bool report_service(const char *directory, const char *name, bool stop) {
  struct sockaddr_un address;
  struct ucred peer;
  int connection = make_address(directory, name, &address) ? connect_to(&address, &peer) : -1;
  if (stop) {
    unlink(address.sun_path);
  }
  if (connection < 0) {
    return false;
  }
  // A peer in another PID namespace shows as 0; it leaves when it finds its socket gone.
  if (stop && peer.pid > 0) {
    kill(peer.pid, SIGTERM);
  }
  printf("%s %s, pid %d, socket %s\n", strrchr(name, '.') + 1, stop ? "stopped" : "running",
         peer.pid, address.sun_path);
  close(connection);
  return true;
}

int report_services(const char *home, bool stop) {
  char *directory = socket_directory();
  DIR *sockets = directory == NULL ? NULL : opendir(directory);
  int count = 0;
  if (sockets != NULL) {
    for (struct dirent *entry = readdir(sockets); entry != NULL; entry = readdir(sockets)) {
      if (belongs_to(entry->d_name, home) && report_service(directory, entry->d_name, stop)) {
        count++;
      }
    }
    closedir(sockets);
  }
  free(directory);
  return count;
}
