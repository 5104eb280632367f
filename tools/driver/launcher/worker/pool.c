#include "pool.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "job.h"

// Waking this often shows the clients that the worker is not suspended; see patience.h.
enum { TICK_MILLISECONDS = 200, TICKS_PER_SECOND = 5 };

enum { MOST_PROCESSES = 512, TICKS_BEFORE_SHRINKING = 10 * TICKS_PER_SECOND };

// The listener, and then a channel to each process. A process says there when it is free again.
static struct pollfd channels[1 + MOST_PROCESSES];
static bool is_busy[1 + MOST_PROCESSES];
static int channel_count = 1;

typedef struct {
  char byte;
  struct iovec data;
  _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(int))];
  struct msghdr header;
} Handover;

static struct msghdr *prepare_handover(Handover *handover) {
  *handover = (Handover){.data = {&handover->byte, 1},
                         .header = {.msg_iov = &handover->data,
                                    .msg_iovlen = 1,
                                    .msg_control = handover->control,
                                    .msg_controllen = sizeof handover->control}};
  return &handover->header;
}

static bool send_connection(int channel, int connection) {
  Handover handover;
  struct cmsghdr *rights = CMSG_FIRSTHDR(prepare_handover(&handover));
  *rights = (struct cmsghdr){
      .cmsg_len = CMSG_LEN(sizeof connection), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
  memcpy(CMSG_DATA(rights), &connection, sizeof connection);
  return sendmsg(channel, &handover.header, MSG_NOSIGNAL) == 1;
}

static int receive_connection(int channel) {
  Handover handover;
  int connection = -1;
  if (recvmsg(channel, prepare_handover(&handover), 0) == 1 && handover.header.msg_controllen > 0) {
    memcpy(&connection, CMSG_DATA((struct cmsghdr *)handover.control), sizeof connection);
  }
  return connection;
}

_Noreturn static void serve_jobs(int channel) {
  for (int i = 0; i < channel_count; i++) {
    close(channels[i].fd);
  }
  (void)signal(SIGCHLD, SIG_DFL);
  int connection = 0;
  do {
    connection = receive_connection(channel);
  } while (connection >= 0 && serve_job(connection, channel));
  _exit(EXIT_SUCCESS);
}

static bool add_process(void) {
  int ends[2];
  if (channel_count > MOST_PROCESSES || socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
    return false;
  }
  is_busy[channel_count] = false;
  channels[channel_count++] = (struct pollfd){.fd = ends[0], .events = POLLIN};
  pid_t child = fork();
  if (child == 0) {
    serve_jobs(ends[1]);
  }
  close(ends[1]);
  if (child < 0) {
    close(channels[--channel_count].fd);
  }
  return child > 0;
}

// The process ends when it finds its channel closed.
static void drop_process(int index) {
  close(channels[index].fd);
  channel_count--;
  channels[index] = channels[channel_count];
  is_busy[index] = is_busy[channel_count];
}

static void hear_processes(void) {
  for (int i = channel_count - 1; i > 0; i--) {
    char is_free = 0;
    if (channels[i].revents == 0) {
      continue;
    }
    if (read(channels[i].fd, &is_free, 1) == 1) {
      is_busy[i] = false;
    } else {
      drop_process(i);
    }
  }
}

// The first, so that few processes need warming; 0 if there is none.
static int free_process(void) {
  for (int i = 1; i < channel_count; i++) {
    if (!is_busy[i]) {
      return i;
    }
  }
  return add_process() ? channel_count - 1 : 0;
}

static bool is_same_user(int connection) {
  struct ucred peer;
  socklen_t size = sizeof peer;
  return getsockopt(connection, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 &&
         peer.uid == geteuid();
}

// False if the client must wait for a process to become free.
static bool accept_job(void) {
  int process = free_process();
  if (process == 0 && channel_count > 1) {
    return false;
  }
  int connection = accept(STDIN_FILENO, NULL, NULL);
  if (connection >= 0) {
    if (process != 0 && is_same_user(connection)) {
      is_busy[process] = send_connection(channels[process].fd, connection);
    }
    close(connection);
  }
  return connection >= 0;
}

static void shrink(void) {
  for (int i = channel_count - 1; i > 1; i--) {
    if (!is_busy[i]) {
      drop_process(i);
    }
  }
}

static ino_t file_identity(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 ? status.st_ino : 0;
}

void run_pool(const char *path, long idle_seconds) {
  (void)signal(SIGCHLD, SIG_IGN);
  ino_t own_socket = file_identity(path);
  channels[0] = (struct pollfd){.fd = STDIN_FILENO, .events = POLLIN};
  for (long ticks = 0; ticks / TICKS_PER_SECOND < idle_seconds; ticks++) {
    while (poll(channels, (nfds_t)channel_count, TICK_MILLISECONDS) > 0) {
      ticks = 0;
      hear_processes();
      channels[0].events = channels[0].revents == 0 || accept_job() ? POLLIN : 0;
    }
    channels[0].events = POLLIN;
    if (own_socket == 0 || file_identity(path) != own_socket) {
      return;
    }
    if (ticks == TICKS_BEFORE_SHRINKING) {
      shrink();
    }
  }
  unlink(path);
}
