#include "rendezvous.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "message.h"

// The lengths of "HOME-" and "HOME-BUILD-".
enum { HOME_PART = 9, BUILD_PART = 26, MAX_GROUPS = 256, CGROUP_BYTES = 2048, CPU_SETS = 8 };

// Older systems have no header for it.
enum { IOPRIO_WHO_PROCESS = 1 };

static const uint64_t FNV_BASIS = 0xcbf29ce484222325;
static const uint64_t FNV_PRIME = 0x100000001b3;

static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
  for (size_t i = 0; i < size; i++) {
    hash = (hash ^ ((const unsigned char *)bytes)[i]) * FNV_PRIME;
  }
  return hash;
}

static uint64_t hash_text(uint64_t hash, const char *text) {
  return hash_bytes(hash, text, strlen(text) + 1);
}

static uint32_t hash_home(const char *home) { return (uint32_t)hash_text(FNV_BASIS, home); }

static uint64_t hash_build(const char *home) {
  int directory = open(home, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  DIR *files = directory < 0 ? NULL : fdopendir(directory);
  if (files == NULL) {
    return 0;
  }
  uint64_t sum = 0;
  for (struct dirent *entry = readdir(files); entry != NULL; entry = readdir(files)) {
    struct stat file;
    if (fstatat(directory, entry->d_name, &file, 0) == 0 && S_ISREG(file.st_mode)) {
      int64_t facts[] = {file.st_size, file.st_ctim.tv_sec, file.st_ctim.tv_nsec};
      sum += hash_bytes(hash_text(FNV_BASIS, entry->d_name), facts, sizeof facts);
    }
  }
  closedir(files);
  return sum;
}

// A service reads the caller's files, also through /proc, so it must see them as the caller does.
static uint64_t hash_view(uint64_t hash) {
  struct stat mounts = {0};
  struct stat processes = {0};
  stat("/proc/self/ns/mnt", &mounts);
  stat("/proc/self/ns/pid", &processes);
  uint64_t facts[] = {mounts.st_ino, processes.st_ino, getegid()};
  gid_t groups[MAX_GROUPS] = {0};
  (void)!getgroups(MAX_GROUPS, groups);
  return hash_bytes(hash_bytes(hash, facts, sizeof facts), groups, sizeof groups);
}

// A process inherits its share of the machine, and mostly cannot enlarge it. So callers use one
// service only if they have the same priorities, processors, limits and control group.
static uint64_t hash_share(uint64_t hash) {
  int64_t priorities[] = {getpriority(PRIO_PROCESS, 0), sched_getscheduler(0),
                          syscall(SYS_ioprio_get, IOPRIO_WHO_PROCESS, 0)};
  hash = hash_bytes(hash, priorities, sizeof priorities);
  cpu_set_t processors[CPU_SETS] = {0};
  sched_getaffinity(0, sizeof processors, processors);
  hash = hash_bytes(hash, processors, sizeof processors);
  static const int resources[] = {RLIMIT_AS,  RLIMIT_DATA,   RLIMIT_STACK, RLIMIT_NPROC,
                                  RLIMIT_CPU, RLIMIT_NOFILE, RLIMIT_FSIZE};
  for (size_t i = 0; i < sizeof resources / sizeof *resources; i++) {
    struct rlimit limit = {0};
    getrlimit(resources[i], &limit);
    hash = hash_bytes(hash, &limit.rlim_cur, sizeof limit.rlim_cur);
  }
  char group[CGROUP_BYTES] = "";
  int file = open("/proc/self/cgroup", O_RDONLY | O_CLOEXEC);
  if (file >= 0) {
    (void)!read(file, group, sizeof group - 1);
    close(file);
  }
  return hash_text(hash, group);
}

static uint32_t hash_settings(const Service *service) {
  uint64_t hash = hash_share(hash_view(FNV_BASIS));
  for (const char *const *word = service->command; *word != NULL; word++) {
    hash = hash_text(hash, *word);
  }
  return (uint32_t)hash;
}

static char *chosen_directory(void) {
  const char *chosen = getenv("FLANG_SERVER_DIR");
  if (chosen != NULL && *chosen != '\0') {
    return format("%s", chosen);
  }
  const char *runtime = getenv("XDG_RUNTIME_DIR");
  if (runtime != NULL && access(runtime, W_OK) == 0) {
    return format("%s/jflang", runtime);
  }
  return format("/tmp/jflang-%u", geteuid());
}

char *socket_directory(void) {
  char *chosen = chosen_directory();
  mkdir(chosen, S_IRWXU);
  struct stat status;
  bool is_private = lstat(chosen, &status) == 0 && S_ISDIR(status.st_mode) &&
                    status.st_uid == geteuid() && (status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
  char *path = is_private ? realpath(chosen, NULL) : NULL;
  free(chosen);
  return path;
}

char *socket_name(const Service *service) {
  return format("%08" PRIx32 "-%016" PRIx64 "-%08" PRIx32 ".%s", hash_home(service->home),
                hash_build(service->home), hash_settings(service), service->name);
}

bool belongs_to(const char *name, const char *home) {
  char *start = format("%08" PRIx32 "-", hash_home(home));
  bool belongs = strncmp(name, start, HOME_PART) == 0;
  free(start);
  return belongs;
}

bool is_outdated(const char *name, const char *current) {
  return strncmp(name, current, HOME_PART) == 0 && strncmp(name, current, BUILD_PART) != 0;
}
