// Finding and locking units.
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "io/unit.h"
#include "program/lifetime.h"
#include "program/program.h"

enum { BUCKETS = 256, FIRST_NEW_UNIT = -13 };

static _Atomic(Unit *) buckets[BUCKETS];

// No unit's lock is ever waited for while this one is held.
static pthread_mutex_t table_lock = PTHREAD_MUTEX_INITIALIZER;

static _Atomic(Unit *) *bucket_of(int32_t number) { return &buckets[(uint32_t)number % BUCKETS]; }

static Unit *find(int32_t number) {
  Unit *unit = atomic_load_explicit(bucket_of(number), memory_order_acquire);
  while (unit != NULL && unit->number != number) {
    unit = unit->next;
  }
  return unit;
}

// Walks all units: the one after `unit`, or the first if that is NULL.
static Unit *next_unit(const Unit *unit) {
  Unit *next = unit != NULL ? unit->next : NULL;
  size_t index = unit != NULL ? (size_t)(bucket_of(unit->number) - buckets) + 1 : 0;
  for (; next == NULL && index < BUCKETS; index++) {
    next = atomic_load_explicit(&buckets[index], memory_order_acquire);
  }
  return next;
}

// Needs the table's lock.
static Unit *find_or_add(int32_t number) {
  Unit *unit = find(number);
  if (unit == NULL) {
    unit = jf_resize(NULL, sizeof *unit);
    *unit = (Unit){.next = *bucket_of(number),
                   .number = number,
                   .lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP};
    jf_unit_connect_standard(unit);
    atomic_store_explicit(bucket_of(number), unit, memory_order_release);
  }
  return unit;
}

static Unit *locked(Unit *unit) {
  if (unit != NULL) {
    pthread_mutex_lock(&unit->lock);
    unit->holds++;
    while (unit->retired) {
      pause();  // the program ends as soon as another thread has finished its statement
    }
  }
  return unit;
}

static bool try_lock(Unit *unit) {
  bool taken = pthread_mutex_trylock(&unit->lock) == 0;
  if (taken) {
    unit->holds++;
  }
  return taken;
}

static void unlock(Unit *unit) {
  unit->holds--;
  pthread_mutex_unlock(&unit->lock);
}

void jf_unit_unlock(Unit *unit) {
  unlock(unit);
  if (atomic_load_explicit(&jf_ending_signal, memory_order_relaxed) != 0) {
    jf_end_when_flushed();
  }
}

Unit *jf_unit_lock(int32_t number, bool create) {
  Unit *unit = find(number);
  bool preconnected =
      number == JF_ERROR_UNIT || number == JF_INPUT_UNIT || number == JF_OUTPUT_UNIT;
  if (unit == NULL && (create || preconnected)) {
    pthread_mutex_lock(&table_lock);
    unit = find_or_add(number);
    pthread_mutex_unlock(&table_lock);
  }
  return locked(unit);
}

Unit *jf_unit_lock_new(void) {
  pthread_mutex_lock(&table_lock);
  Unit *unit = find_or_add(FIRST_NEW_UNIT);
  while (unit->claimed) {
    unit = find_or_add(unit->number - 1);
  }
  unit->claimed = true;
  pthread_mutex_unlock(&table_lock);
  return locked(unit);
}

static bool has_file(const Unit *unit, const struct stat *file) {
  return unit->file.inode == file->st_ino && unit->file.device == file->st_dev;
}

Unit *jf_unit_lock_by_file(const struct stat *file) {
  pthread_mutex_lock(&table_lock);
  Unit *unit = next_unit(NULL);
  while (unit != NULL && !has_file(unit, file)) {
    unit = next_unit(unit);
  }
  pthread_mutex_unlock(&table_lock);
  // Another thread may have closed the file meanwhile, and opened one of its own.
  if (unit != NULL && !has_file(locked(unit), file)) {
    jf_unit_unlock(unit);
    return NULL;
  }
  return unit;
}

bool jf_unit_claim_file(Unit *unit, const struct stat *file, bool read_only) {
  bool shareable = read_only || !S_ISREG(file->st_mode);
  pthread_mutex_lock(&table_lock);
  Unit *rival = next_unit(NULL);
  while (rival != NULL && (!has_file(rival, file) || (shareable && rival->shareable))) {
    rival = next_unit(rival);
  }
  if (rival == NULL) {
    unit->file.device = file->st_dev;
    unit->file.inode = file->st_ino;
    unit->shareable = shareable;
  }
  pthread_mutex_unlock(&table_lock);
  return rival == NULL;
}

void jf_unit_release_claims(Unit *unit, bool number_too) {
  pthread_mutex_lock(&table_lock);
  unit->file.device = 0;
  unit->file.inode = 0;
  unit->claimed = unit->claimed && !number_too;
  pthread_mutex_unlock(&table_lock);
}

void jf_flush_all_units(void) {
  for (Unit *unit = next_unit(NULL); unit != NULL; unit = next_unit(unit)) {
    if (try_lock(unit)) {
      if (unit->connected) {
        unit->stream.unreported = jf_stream_flush(&unit->stream);
      }
      unlock(unit);
    }
  }
  jf_flush_standard_output();
  if (jf_ending_signal != 0) {
    jf_end_when_flushed();
  }
}

// For a unit that is in use, perhaps by a statement that will wait for ever.
static bool may_have_output(const Unit *unit) {
  return unit->connected && unit->connection.action != ACTION_READ && !unit->stream.awaits_input;
}

static bool retire(Unit *unit) {
  if (!try_lock(unit)) {
    return false;
  }
  if (unit->holds > 1) {
    unlock(unit);
    return false;
  }
  if (unit->connected) {
    (void)jf_stream_flush(&unit->stream);
  }
  unit->retired = true;
  return true;
}

bool jf_retire_idle_units(void) {
  bool all = true;
  for (Unit *unit = next_unit(NULL); unit != NULL; unit = next_unit(unit)) {
    all &= unit->retired || retire(unit) || !may_have_output(unit);
  }
  return all;
}

// At exit a unit stays connected, since threads and other libraries may yet write to it. They would
// otherwise open its default file, and cut that.
static int leave_connected(Unit *unit) {
  unit->connection.unbuffered = true;
  int error = jf_unit_complete(unit);
  // A file server may report a failure only when a descriptor is closed.
  int copy = unit->file.inode != 0 ? fcntl(unit->stream.descriptor, F_DUPFD_CLOEXEC, 0) : -1;
  return copy >= 0 && close(copy) != 0 && error == 0 ? errno : error;
}

static bool finish(Unit *unit) {
  char *path = strdup(unit->path != NULL ? unit->path : "scratch file");
  bool remove = unit->connection.dispose == DISPOSE_DELETE;
  int error =
      remove || jf_is_unloading() ? jf_unit_disconnect(unit, remove) : leave_connected(unit);
  if (error != 0) {
    (void)fprintf(stderr, "FIO-F-/CLOSE/unit=%d/%s.\n File name = '%s'\n", unit->number,
                  strerror(error), path);
  }
  free(path);
  return error == 0;
}

static bool lock_before(Unit *unit, const struct timespec *deadline) {
  if (try_lock(unit)) {
    return true;
  }
  bool taken = may_have_output(unit) && pthread_mutex_timedlock(&unit->lock, deadline) == 0;
  if (taken) {
    unit->holds++;
  }
  return taken;
}

static void free_all_units(void) {
  for (size_t i = 0; i < BUCKETS; i++) {
    for (Unit *unit; (unit = buckets[i]) != NULL;) {
      buckets[i] = unit->next;
      free(unit);
    }
  }
}

// Runs after the program's own exit handlers and destructors, which may still do I/O.
__attribute__((destructor(JF_DESTROY_UNITS))) static void finish_all_units(void) {
  struct timespec deadline;
  clock_gettime(CLOCK_REALTIME, &deadline);
  deadline.tv_sec++;
  bool failed = false;
  for (Unit *unit = next_unit(NULL); unit != NULL; unit = next_unit(unit)) {
    if (lock_before(unit, &deadline)) {
      failed |= unit->connected && !finish(unit);
      jf_unit_unlock(unit);
    }
  }
  if (failed) {
    (void)fflush(NULL);
    _exit(jf_error_status());
  }
  if (jf_is_unloading()) {
    free_all_units();
  }
}
