#include "program/lifetime.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

// A pthread key would not do: a process has only 1,024, and its destructor may be running in one
// thread while another unloads the code. So a new thread clears up after those that have ended.
typedef struct ThreadStorage {
  struct ThreadStorage *next;
  void (*release)(void *storage);
  pid_t process;
  pid_t thread;
  max_align_t contents[];
} ThreadStorage;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static ThreadStorage *all_storage;
static size_t storage_count;
static size_t count_at_next_sweep;
static size_t highest_count;

static atomic_bool exiting;
static bool unloading;

static void note_exit(void) { exiting = true; }

// `exit` calls its handlers before a library's destructors. `dlclose` calls them after those that
// have no priority, like this one.
__attribute__((destructor)) static void note_unloading(void) {
#ifndef JF_RESIDENT
  unloading = !exiting;
#endif
}

__attribute__((constructor)) static void watch_for_exit(void) { (void)atexit(note_exit); }

bool jf_is_unloading(void) { return unloading; }

// After a fork, the numbers in inherited storage say nothing about its thread.
static bool has_ended(const ThreadStorage *storage, pid_t process) {
  return storage->process == process && syscall(SYS_tgkill, process, storage->thread, 0) != 0 &&
         errno == ESRCH;
}

static void discard(ThreadStorage **link) {
  ThreadStorage *storage = *link;
  *link = storage->next;
  storage_count--;
  storage->release(storage->contents);
  free(storage);
}

static void sweep(pid_t process) {
  int earlier_error = errno;
  for (ThreadStorage **link = &all_storage; *link != NULL;) {
    if (has_ended(*link, process)) {
      discard(link);
    } else {
      link = &(*link)->next;
    }
  }
  errno = earlier_error;
  count_at_next_sweep = storage_count + storage_count / 4;  // so that a thread's cost is constant
}

void *jf_thread_storage(size_t bytes, void (*release)(void *storage)) {
  ThreadStorage *storage = calloc(1, sizeof *storage + bytes);
  if (storage == NULL) {
    return NULL;
  }
  storage->release = release;
  storage->process = getpid();
  storage->thread = (pid_t)syscall(SYS_gettid);
  pthread_mutex_lock(&lock);
  if (storage_count >= count_at_next_sweep) {
    sweep(storage->process);
  }
  storage->next = all_storage;
  all_storage = storage;
  if (++storage_count > highest_count) {
    highest_count = storage_count;
    (void)atexit(note_exit);  // again, since a handler from before `main` would run too late
  }
  pthread_mutex_unlock(&lock);
  return storage->contents;
}

static struct {
  bool is_set;
  void (*handler)(int);
  struct sigaction before;
} signals[NSIG];

int jf_set_signal_action(int number, const struct sigaction *action, struct sigaction *replaced) {
  struct sigaction before;
  if (sigaction(number, action, &before) != 0) {
    return -1;
  }
  if (!signals[number].is_set || before.sa_handler != signals[number].handler) {
    signals[number].before = before;
  }
  signals[number].is_set = true;
  signals[number].handler = action->sa_handler;
  if (replaced != NULL) {
    *replaced = before;
  }
  return 0;
}

void jf_handle_unless_taken(int number, const struct sigaction *action) {
  struct sigaction current;
  if (sigaction(number, NULL, &current) == 0 && current.sa_handler == SIG_DFL) {
    jf_set_signal_action(number, action, NULL);
  }
}

static char signal_stack[1 << 17];

void jf_provide_signal_stack(void) {
  stack_t stack;
  if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE)) {
    sigaltstack(&(stack_t){.ss_sp = signal_stack, .ss_size = sizeof signal_stack}, NULL);
  }
}

static void restore_signals(void) {
  for (int number = 1; number < NSIG; number++) {
    struct sigaction current;
    if (signals[number].is_set && sigaction(number, NULL, &current) == 0 &&
        current.sa_handler == signals[number].handler) {
      sigaction(number, &signals[number].before, NULL);
    }
  }
  stack_t stack;
  if (sigaltstack(NULL, &stack) == 0 && stack.ss_sp == signal_stack) {
    sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
  }
}

__attribute__((destructor(JF_DESTROY_LAST))) static void unload(void) {
  if (unloading) {
    restore_signals();
    while (all_storage != NULL) {
      discard(&all_storage);
    }
  }
}
