// The OpenMP library routines for a program of one thread, under their C and Fortran names.
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "omplib/omplib.h"

enum { SCHEDULE_STATIC = 1, NO_TOOL = -2 };

static int32_t schedule_kind = SCHEDULE_STATIC;
static int32_t schedule_chunk;

// Exports `name`, whose arguments are the same in both languages, under its Fortran name too.
#define FORTRAN_ALIAS(name) JF_EXPORT __typeof__(name) name##_ __attribute__((alias(#name)))

#define CONSTANT_QUERY(name, answer)          \
  JF_EXPORT int name(void) { return answer; } \
  FORTRAN_ALIAS(name)

CONSTANT_QUERY(omp_get_num_threads, 1);
CONSTANT_QUERY(omp_get_max_threads, 1);
CONSTANT_QUERY(omp_get_thread_limit, 1);
CONSTANT_QUERY(omp_get_thread_num, 0);
CONSTANT_QUERY(omp_get_num_procs, 1);
CONSTANT_QUERY(omp_in_parallel, 0);
CONSTANT_QUERY(omp_in_final, 1);
CONSTANT_QUERY(omp_get_dynamic, 0);
CONSTANT_QUERY(omp_get_nested, 0);
CONSTANT_QUERY(omp_get_cancellation, 0);
CONSTANT_QUERY(omp_get_level, 0);
CONSTANT_QUERY(omp_get_active_level, 0);
CONSTANT_QUERY(omp_get_max_active_levels, 0);
CONSTANT_QUERY(omp_get_max_task_priority, 0);
CONSTANT_QUERY(omp_get_proc_bind, 0);
CONSTANT_QUERY(omp_get_num_places, 0);
CONSTANT_QUERY(omp_get_place_num, -1);
CONSTANT_QUERY(omp_get_num_devices, 0);
CONSTANT_QUERY(omp_get_default_device, 0);
CONSTANT_QUERY(omp_is_initial_device, 1);
CONSTANT_QUERY(omp_get_num_teams, 1);
CONSTANT_QUERY(omp_get_team_num, 0);
CONSTANT_QUERY(omp_get_max_teams, 1);
CONSTANT_QUERY(omp_get_teams_thread_limit, 1);
CONSTANT_QUERY(omp_get_supported_active_levels, 1);
CONSTANT_QUERY(omp_get_partition_num_places, 0);
CONSTANT_QUERY(omp_get_initial_device, 0);
CONSTANT_QUERY(omp_get_device_num, 0);
CONSTANT_QUERY(omp_in_explicit_task, 0);

// With one thread these settings change nothing.
#define IGNORED_SETTING(name)                     \
  JF_EXPORT void name(int value) { (void)value; } \
  JF_EXPORT void name##_(const int32_t *value) { (void)value; }

IGNORED_SETTING(omp_set_num_threads)
IGNORED_SETTING(omp_set_dynamic)
IGNORED_SETTING(omp_set_nested)
IGNORED_SETTING(omp_set_max_active_levels)
IGNORED_SETTING(omp_set_default_device)
IGNORED_SETTING(omp_set_num_teams)
IGNORED_SETTING(omp_set_teams_thread_limit)

// There are no places, and nothing to say about affinity.
// NOLINTBEGIN(readability-non-const-parameter)
JF_EXPORT int omp_get_place_num_procs(int place) {
  (void)place;
  return 0;
}

JF_EXPORT int omp_get_place_num_procs_(const int32_t *place) {
  return omp_get_place_num_procs(*place);
}

JF_EXPORT void omp_get_place_proc_ids(int place, int32_t *ids) {
  (void)place;
  (void)ids;
}

JF_EXPORT void omp_get_place_proc_ids_(const int32_t *place, int32_t *ids) {
  omp_get_place_proc_ids(*place, ids);
}

JF_EXPORT void omp_get_partition_place_nums(int32_t *places) { (void)places; }
FORTRAN_ALIAS(omp_get_partition_place_nums);
// NOLINTEND(readability-non-const-parameter)

JF_EXPORT void omp_set_affinity_format_(const char *format, size_t length) {
  (void)format;
  (void)length;
}

JF_EXPORT void omp_display_affinity_(const char *format, size_t length) {
  (void)format;
  (void)length;
}

JF_EXPORT int omp_get_affinity_format_(char *buffer, size_t length) {
  memset(buffer, ' ', length);
  return 0;
}

JF_EXPORT int omp_capture_affinity_(char *buffer, const char *format, size_t length,
                                    size_t format_length) {
  (void)format;
  (void)format_length;
  return omp_get_affinity_format_(buffer, length);
}

JF_EXPORT void omp_display_env(int verbose) {
  (void)verbose;
  (void)fputs(
      "OPENMP DISPLAY ENVIRONMENT BEGIN\n"
      "  OMP_NUM_THREADS='1'\n"
      "OPENMP DISPLAY ENVIRONMENT END\n",
      stderr);
}

// No task is ever detached, no resource is held, and no tool is attached.
JF_EXPORT void omp_fulfill_event(uintptr_t event) { (void)event; }

JF_EXPORT int omp_pause_resource(int kind, int device) {
  (void)kind;
  return device != 0;
}

JF_EXPORT int omp_pause_resource_all(int kind) { return omp_pause_resource(kind, 0); }

JF_EXPORT int omp_control_tool(int command, int modifier, void *argument) {
  (void)command;
  (void)modifier;
  (void)argument;
  return NO_TOOL;
}

JF_EXPORT int omp_get_ancestor_thread_num(int level) { return level == 0 ? 0 : -1; }

JF_EXPORT int omp_get_ancestor_thread_num_(const int32_t *level) {
  return omp_get_ancestor_thread_num(*level);
}

JF_EXPORT int omp_get_team_size(int level) { return level == 0 ? 1 : -1; }

JF_EXPORT int omp_get_team_size_(const int32_t *level) { return omp_get_team_size(*level); }

JF_EXPORT void omp_set_schedule(int kind, int chunk) {
  schedule_kind = kind;
  schedule_chunk = chunk;
}

JF_EXPORT void omp_set_schedule_(const int32_t *kind, const int32_t *chunk) {
  omp_set_schedule(*kind, *chunk);
}

JF_EXPORT void omp_get_schedule(int32_t *kind, int32_t *chunk) {
  *kind = schedule_kind;
  *chunk = schedule_chunk;
}
FORTRAN_ALIAS(omp_get_schedule);

static double seconds(struct timespec time) {
  return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

JF_EXPORT double omp_get_wtime(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return seconds(now);
}
FORTRAN_ALIAS(omp_get_wtime);

JF_EXPORT double omp_get_wtick(void) {
  struct timespec tick;
  clock_getres(CLOCK_MONOTONIC, &tick);
  return seconds(tick);
}
FORTRAN_ALIAS(omp_get_wtick);

// A lock is the count of times that it is held.
static void clear_lock(int32_t *lock) { *lock = 0; }

static void take_lock(int32_t *lock) { ++*lock; }

static void release_lock(int32_t *lock) { --*lock; }

static int try_lock(int32_t *lock) { return *lock == 0 ? ++*lock : 0; }

static int try_nested_lock(int32_t *lock) { return ++*lock; }

static void clear_hinted_lock(int32_t *lock, intptr_t hint) {
  (void)hint;
  clear_lock(lock);
}

// The Fortran names are weak, since libflangrti has some of them too.
#define LOCK_ROUTINE(name, function)                                      \
  JF_EXPORT __typeof__(function)(name) __attribute__((alias(#function))); \
  JF_EXPORT __typeof__(function) name##_ __attribute__((weak, alias(#function)))

LOCK_ROUTINE(omp_init_lock_with_hint, clear_hinted_lock);
LOCK_ROUTINE(omp_init_nest_lock_with_hint, clear_hinted_lock);
LOCK_ROUTINE(omp_init_lock, clear_lock);
LOCK_ROUTINE(omp_destroy_lock, clear_lock);
LOCK_ROUTINE(omp_set_lock, take_lock);
LOCK_ROUTINE(omp_unset_lock, release_lock);
LOCK_ROUTINE(omp_test_lock, try_lock);
LOCK_ROUTINE(omp_init_nest_lock, clear_lock);
LOCK_ROUTINE(omp_destroy_nest_lock, clear_lock);
LOCK_ROUTINE(omp_set_nest_lock, take_lock);
LOCK_ROUTINE(omp_unset_nest_lock, release_lock);
LOCK_ROUTINE(omp_test_nest_lock, try_nested_lock);
