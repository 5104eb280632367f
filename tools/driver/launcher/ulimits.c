#include "ulimits.h"

#include <err.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/resource.h>

#include "message.h"

enum { KIB = 10, MIB = 20 };

// In MiB. Java maps this much besides its heap and the jobs' stacks; most of it is not data.
enum { JAVA_ADDRESS_SPACE = 448, JAVA_DATA = 96, LEAST_SPARE = 160 };

// In MiB, for each job thread. The largest stack is the default of Limits.java.
enum { LARGEST_STACK = 256, LEAST_HEAP = 128 };

// Stacks shrink until this many fit.
enum { USUAL_THREADS = 4 };

// A job has up to eight threads and processes at a time. The rest is left to Java, to commands that
// wait, and to the user's other programs.
enum { PROCESSES_PER_JOB = 32, AMPLE_PROCESSES = 4096 };

typedef struct {
  char flag;
  const char *name;
  rlim_t bytes;
  // In MiB.
  rlim_t taken_by_java;
} MemoryLimit;

static rlim_t limit_of(int resource) {
  struct rlimit limit = {RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(resource, &limit);
  return limit.rlim_cur;
}

static rlim_t spare_memory(MemoryLimit limit) {
  return MAX(limit.bytes >> MIB, limit.taken_by_java) - limit.taken_by_java;
}

static MemoryLimit memory_limit(void) {
  MemoryLimit space = {'v', "virtual memory", limit_of(RLIMIT_AS), JAVA_ADDRESS_SPACE};
  MemoryLimit data = {'d', "data", limit_of(RLIMIT_DATA), JAVA_DATA};
  return spare_memory(data) < spare_memory(space) ? data : space;
}

static char *describe_memory_limit(MemoryLimit limit) {
  return format("the limit on %s (ulimit -%c %llu)", limit.name, limit.flag,
                (unsigned long long)(limit.bytes >> KIB));
}

static char *describe_process_limit(void) {
  return format("the limit on processes (ulimit -u %llu)",
                (unsigned long long)limit_of(RLIMIT_NPROC));
}

char *java_options_for_limits(void) {
  rlim_t processes = limit_of(RLIMIT_NPROC);
  rlim_t threads = MAX(1, MIN(processes, AMPLE_PROCESSES) / PROCESSES_PER_JOB);
  MemoryLimit limit = memory_limit();
  if (limit.bytes == RLIM_INFINITY) {
    return processes >= AMPLE_PROCESSES ? format("%s", "")
                                        : format("-Djflang.threads=%d", (int)threads);
  }
  rlim_t spare = spare_memory(limit);
  if (spare < LEAST_SPARE) {
    errx(EXIT_FAILURE, "error: %s is too low: the compiler needs %llu",
         describe_memory_limit(limit),
         (unsigned long long)(limit.taken_by_java + LEAST_SPARE) << KIB);
  }
  // An eighth is left for what Java allocates outside its heap.
  rlim_t heap = spare / 8 * 5;
  rlim_t stacks = spare / 4;
  threads = MIN(threads, MAX(1, heap / LEAST_HEAP));
  threads = MIN(threads, MAX(USUAL_THREADS, stacks / LARGEST_STACK));
  return format(
      "-XX:ErgoHeapSizeLimit=%llum -Djflang.threads=%d -Djflang.stack=%d -Djflang.ulimit=-%c",
      (unsigned long long)heap, (int)threads, (int)MIN(stacks / threads, LARGEST_STACK),
      limit.flag);
}

const char *explain_error(int error) {
  char *limit = NULL;
  if (error == EAGAIN && limit_of(RLIMIT_NPROC) != RLIM_INFINITY) {
    limit = describe_process_limit();
  } else if (error == ENOMEM && memory_limit().bytes != RLIM_INFINITY) {
    limit = describe_memory_limit(memory_limit());
  } else {
    return strerror(error);
  }
  static _Thread_local char *text;
  free(text);
  text = format("%s is reached", limit);
  free(limit);
  return text;
}

void blame_limits(void) {
  bool has_few_processes = limit_of(RLIMIT_NPROC) < AMPLE_PROCESSES;
  bool has_memory_limit = memory_limit().bytes != RLIM_INFINITY;
  if (has_few_processes || has_memory_limit) {
    errx(EXIT_FAILURE, "error: Java cannot run under %s%s%s",
         has_few_processes ? describe_process_limit() : "",
         has_few_processes && has_memory_limit ? " and " : "",
         has_memory_limit ? describe_memory_limit(memory_limit()) : "");
  }
}
