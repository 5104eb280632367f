#include "files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/magic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <unistd.h>

#include "cleanup.h"

enum { FIRST_CAPACITY = 1 << 16, INPUT_LIMIT = 1 << 29, READ_AND_WRITE = 0666, DECIMAL = 10 };

int write_all(int descriptor, Field content) {
  size_t done = 0;
  while (done < content.length) {
    ssize_t written = write(descriptor, content.bytes + done, content.length - done);
    if (written < 0 && errno != EINTR) {
      return errno;
    }
    done += written > 0 ? (size_t)written : 0;
  }
  return 0;
}

int read_all(int descriptor, Field *content) {
  size_t capacity = FIRST_CAPACITY;
  char *buffer = allocate(capacity, 1);
  *content = (Field){buffer, 0};
  for (;;) {
    ssize_t got = read(descriptor, buffer + content->length, capacity - content->length);
    if (got == 0 || (got < 0 && errno != EINTR)) {
      return got == 0 ? 0 : errno;
    }
    content->length += got > 0 ? (size_t)got : 0;
    if (content->length == INPUT_LIMIT) {
      return EFBIG;
    }
    if (content->length == capacity) {
      capacity *= 2;
      char *larger = memcpy(allocate(capacity, 1), buffer, content->length);
      free(buffer);
      content->bytes = buffer = larger;
    }
  }
}

static int write_file(const char *path, int flags, Field content) {
  int descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC | flags, READ_AND_WRITE);
  if (descriptor < 0) {
    return errno;
  }
  int error = write_all(descriptor, content);
  return close(descriptor) != 0 && error == 0 ? errno : error;
}

// With the last slash.
static int directory_length(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash == NULL ? 0 : (int)(slash + 1 - path);
}

// Whether a chain of links enters /proc, as that of /dev/stdout does. It then stands for an open
// stream, which may be a regular file. A signal handler calls this, so it allocates nothing.
static bool leads_to_stream(const char *link) {
  char path[2 * PATH_MAX];
  char target[PATH_MAX];
  (void)snprintf(path, PATH_MAX, "%s", link);
  for (int depth = 0; depth < MAXSYMLINKS; depth++) {
    ssize_t length = readlink(path, target, sizeof target - 1);
    char *name = path + directory_length(path);
    memcpy(name, ".", sizeof ".");
    struct statfs system;
    if (statfs(path, &system) == 0 && system.f_type == PROC_SUPER_MAGIC) {
      return true;
    }
    if (length <= 0) {
      break;
    }
    target[length] = '\0';
    memcpy(target[0] == '/' ? path : name, target, (size_t)length + 1);
  }
  return false;
}

bool is_link(const char *path) {
  struct stat status;
  return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool is_replaceable(const char *path) {
  struct stat status;
  return strcmp(path, "-") != 0 && (stat(path, &status) != 0 || S_ISREG(status.st_mode)) &&
         !(is_link(path) && leads_to_stream(path));
}

char *hidden_prefix(const char *path) {
  return format("%.*s.flang-", directory_length(path), path);
}

int move_files_up(const char *directory) {
  int source = open(directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  DIR *files = source < 0 ? NULL : fdopendir(source);
  if (files == NULL) {
    return errno;
  }
  int error = 0;
  for (struct dirent *entry = readdir(files); entry != NULL; entry = readdir(files)) {
    const char *name = entry->d_name;
    char *above = format("../%s", name);
    if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 &&
        renameat(source, name, source, above) != 0) {
      error = errno;
    }
    free(above);
  }
  closedir(files);
  return error;
}

int replace_file(const char *path, Field content) {
  if (!is_replaceable(path)) {
    return strcmp(path, "-") == 0 ? write_all(STDOUT_FILENO, content)
                                  : write_file(path, O_TRUNC, content);
  }
  char *prefix = hidden_prefix(path);
  // Machines that share a folder may have the same process id.
  unsigned nonce = 0;
  (void)!getrandom(&nonce, sizeof nonce, GRND_NONBLOCK);
  char *partial = format("%s%d-%08x", prefix, getpid(), nonce);
  free(prefix);
  guard_output(partial);
  int error = write_file(partial, O_EXCL, content);
  if (error == 0 && rename(partial, path) != 0) {
    error = errno;
  }
  if (error != 0) {
    unlink(partial);
  }
  guard_output(NULL);
  free(partial);
  return error;
}

void close_from(int first) {
  DIR *open_files = opendir("/proc/self/fd");
  if (open_files == NULL) {
    return;
  }
  for (struct dirent *entry = readdir(open_files); entry != NULL; entry = readdir(open_files)) {
    int descriptor = (int)strtol(entry->d_name, NULL, DECIMAL);
    if (descriptor >= first && descriptor != dirfd(open_files)) {
      close(descriptor);
    }
  }
  closedir(open_files);
}
