// Finding and locking units.
#include <errno.h>
#include <fcntl.h>
#include <search.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "io/unit.h"
#include "program/lifetime.h"
#include "program/program.h"

enum { FIRST_INDEX_BITS = 6, FIRST_NEW_UNIT = -13 };

// A hash table of the units by number, at most half full. One that is outgrown is kept, since
// another thread may be searching it.
typedef struct UnitIndex {
  struct UnitIndex *outgrown;
  int bits;
  _Atomic(Unit *) slots[];
} UnitIndex;

// These two are read without a lock.
static _Atomic(UnitIndex *) unit_index;
static _Atomic(Unit *) first_unit;

// No unit's lock is ever waited for while this one is held. It guards what follows.
static pthread_mutex_t table_lock = PTHREAD_MUTEX_INITIALIZER;

static _Atomic(Unit *) *end_of_units = &first_unit;
static size_t unit_count;
static int32_t new_unit_candidate = FIRST_NEW_UNIT;  // all before it are claimed
static void *units_by_file;                          // a tree of <search.h>

// The slot that holds a unit, or else the empty one where it belongs.
static _Atomic(Unit *) *slot_of(UnitIndex *index, int32_t number, Unit **found) {
  const uint32_t golden_ratio = 0x9E3779B9;
  uint32_t slot = (uint32_t)number * golden_ratio >> (32 - index->bits);
  while ((*found = atomic_load_explicit(&index->slots[slot], memory_order_acquire)) != NULL &&
         (*found)->number != number) {
    slot = (slot + 1) & ((1U << index->bits) - 1);
  }
  return &index->slots[slot];
}

static Unit *find(int32_t number) {
  UnitIndex *index = atomic_load_explicit(&unit_index, memory_order_acquire);
  Unit *unit = NULL;
  if (index != NULL) {
    slot_of(index, number, &unit);
  }
  return unit;
}

// Walks all units, oldest first: the one after `unit`, or the first if that is NULL.
static Unit *next_unit(const Unit *unit) { return unit != NULL ? unit->next : first_unit; }

static void enter(UnitIndex *index, Unit *unit) {
  Unit *absent = NULL;
  *slot_of(index, unit->number, &absent) = unit;
}

static void grow_index(void) {
  int bits = unit_index != NULL ? unit_index->bits + 1 : FIRST_INDEX_BITS;
  size_t bytes = sizeof(UnitIndex) + (sizeof(_Atomic(Unit *)) << bits);
  UnitIndex *index = memset(jf_resize(NULL, bytes), 0, bytes);
  index->outgrown = unit_index;
  index->bits = bits;
  for (Unit *unit = next_unit(NULL); unit != NULL; unit = next_unit(unit)) {
    enter(index, unit);
  }
  unit_index = index;
}

// Needs the table's lock.
static Unit *find_or_add(int32_t number) {
  Unit *unit = find(number);
  if (unit == NULL) {
    if (unit_index == NULL || unit_count == (size_t)1 << (unit_index->bits - 1)) {
      grow_index();
    }
    unit = jf_resize(NULL, sizeof *unit);
    *unit = (Unit){.number = number, .lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP};
    jf_unit_connect_standard(unit);
    *end_of_units = unit;
    end_of_units = &unit->next;
    unit_count++;
    enter(unit_index, unit);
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
  Unit *unit = find_or_add(new_unit_candidate--);
  while (unit->claimed) {
    unit = find_or_add(new_unit_candidate--);
  }
  unit->claimed = true;
  pthread_mutex_unlock(&table_lock);
  return locked(unit);
}

static int compare_files(const void *one, const void *other) {
  const FileIdentity *left = &((const Unit *)one)->file;
  const FileIdentity *right = &((const Unit *)other)->file;
  return left->inode != right->inode
             ? (left->inode > right->inode) - (left->inode < right->inode)
             : (left->device > right->device) - (left->device < right->device);
}

// The order of the tree, in which several units may have one file.
static int compare_files_and_numbers(const void *one, const void *other) {
  int32_t left = ((const Unit *)one)->number;
  int32_t right = ((const Unit *)other)->number;
  int order = compare_files(one, other);
  return order != 0 ? order : (left > right) - (left < right);
}

// Needs the table's lock.
static Unit *some_unit_with(const struct stat *file) {
  Unit wanted = {.file = {file->st_dev, file->st_ino}};
  Unit **node = (Unit **)tfind(&wanted, &units_by_file, compare_files);
  return node != NULL ? *node : NULL;
}

static bool has_file(const Unit *unit, const struct stat *file) {
  return unit->file.inode == file->st_ino && unit->file.device == file->st_dev;
}

Unit *jf_unit_lock_by_file(const struct stat *file) {
  pthread_mutex_lock(&table_lock);
  Unit *unit = some_unit_with(file);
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
  // Where units share a file, all of them are shareable.
  const Unit *rival = some_unit_with(file);
  bool granted = rival == NULL || (shareable && rival->shareable);
  bool recorded = true;
  if (granted) {
    unit->file = (FileIdentity){file->st_dev, file->st_ino};
    unit->shareable = shareable;
    recorded = tsearch(unit, &units_by_file, compare_files_and_numbers) != NULL;
  }
  pthread_mutex_unlock(&table_lock);
  if (!recorded) {
    jf_fail(NULL, 0, "Not enough memory to open unit %d", unit->number);
  }
  return granted;
}

void jf_unit_release_claims(Unit *unit, bool number_too) {
  pthread_mutex_lock(&table_lock);
  tdelete(unit, &units_by_file, compare_files_and_numbers);
  unit->file = (FileIdentity){0};
  if (unit->claimed && number_too) {
    unit->claimed = false;
    new_unit_candidate = unit->number > new_unit_candidate ? unit->number : new_unit_candidate;
  }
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
  for (UnitIndex *index; (index = unit_index) != NULL;) {
    unit_index = index->outgrown;
    free(index);
  }
  for (Unit *unit; (unit = first_unit) != NULL;) {
    first_unit = unit->next;
    free(unit);
  }
  end_of_units = &first_unit;
  unit_count = 0;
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
