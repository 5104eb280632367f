// Finding and locking units.
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "io/unit.h"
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
  }
  return unit;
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
  return locked(unit);
}

void jf_unit_unlock(Unit *unit) { pthread_mutex_unlock(&unit->lock); }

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
    if (pthread_mutex_trylock(&unit->lock) == 0) {
      if (unit->connected) {
        unit->stream.unreported = jf_stream_flush(&unit->stream);
      }
      jf_unit_unlock(unit);
    }
  }
  jf_flush_standard_output();
}

// Runs after the program's own exit handlers and destructors, which may still do I/O.
__attribute__((destructor(101))) static void close_all_units(void) {
  bool failed = false;
  for (Unit *unit = next_unit(NULL); unit != NULL; unit = next_unit(unit)) {
    if (pthread_mutex_trylock(&unit->lock) != 0) {
      continue;
    }
    if (unit->connected) {
      char *path = strdup(unit->path != NULL ? unit->path : "scratch file");
      int error = jf_unit_disconnect(unit, unit->connection.dispose == DISPOSE_DELETE);
      if (error != 0) {
        (void)fprintf(stderr, "FIO-F-/CLOSE/unit=%d/%s.\n File name = '%s'\n", unit->number,
                      strerror(error), path);
        failed = true;
      }
      free(path);
    }
    jf_unit_unlock(unit);
  }
  if (failed) {
    (void)fflush(NULL);
    _exit(jf_error_status());
  }
}
