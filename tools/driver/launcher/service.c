#include "service.h"

#include <dirent.h>
#include <err.h>
#include <fcntl.h>
#include <poll.h>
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
#include "patience.h"
#include "rendezvous.h"

enum { CANNOT_RUN = 127, LOCK_ATTEMPTS = 200, LOCK_PAUSE_MICROSECONDS = 5000 };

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
    limit_waits(connection);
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
  setenv("MALLOC_ARENA_MAX", "1", 1);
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

// Runs in a grandchild, which keeps nothing of the caller: no terminal, directory, pipe or
// ignored signal. What cannot be undone is in the name of its socket.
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
  for (int number = 1; number < NSIG; number++) {
    (void)signal(number, SIG_DFL);
  }
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);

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

// The holder may have been suspended. Without the lock, a second service may start and soon leave.
static void lock_directory(int directory) {
  for (int i = 0; i < LOCK_ATTEMPTS && flock(directory, LOCK_EX | LOCK_NB) != 0; i++) {
    usleep(LOCK_PAUSE_MICROSECONDS);
  }
}

static int start_and_connect(const Service *service, const char *directory, const char *name,
                             const struct sockaddr_un *address) {
  int lock = open(directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  DIR *sockets = lock < 0 ? NULL : fdopendir(lock);
  if (sockets == NULL) {
    return -1;
  }
  lock_directory(lock);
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
    int nowhere = service->is_silent ? open("/dev/null", O_WRONLY) : -1;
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

static bool converse_alone(const Service *service, Line line, Conversation conversation,
                           void *context) {
  bool finished = line.socket >= 0 && conversation(line.socket, context);
  int status = close_line(line);
  if (!finished && WIFSIGNALED(status) && !service->is_silent) {
    errx(EXIT_FAILURE, "error: the compiler was ended by a signal (%s)",
         strsignal(WTERMSIG(status)));
  }
  return finished;
}

static bool is_still_open(int connection) {
  struct pollfd state = {.fd = connection, .events = POLLRDHUP};
  return poll(&state, 1, 0) == 0;
}

// Removes the socket of a service that does not answer, so that no later command waits for it. If
// it wakes, it leaves. Another command may have replaced it already.
static void dismiss(int connection) {
  struct sockaddr_un address = {0};
  socklen_t address_size = sizeof address;
  struct ucred silent;
  socklen_t size = sizeof silent;
  struct ucred current;
  if (getpeername(connection, (struct sockaddr *)&address, &address_size) == 0 &&
      getsockopt(connection, SOL_SOCKET, SO_PEERCRED, &silent, &size) == 0) {
    int probe = connect_to(&address, &current);
    if (probe >= 0 && current.pid == silent.pid) {
      unlink(address.sun_path);
    }
    close_line((Line){probe, 0});
  }
}

bool converse(const Service *service, Line line, Conversation conversation, void *context) {
  for (int attempt = 0; line.child == 0; attempt++) {
    bool finished = conversation(line.socket, context);
    bool is_stalled = !finished && is_still_open(line.socket);
    if (is_stalled) {
      dismiss(line.socket);
    }
    close_line(line);
    if (finished) {
      return true;
    }
    line = is_stalled && attempt == 0 ? dial(service) : start_alone(service);
  }
  return converse_alone(service, line, conversation, context);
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
    kill(peer.pid, SIGCONT);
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
