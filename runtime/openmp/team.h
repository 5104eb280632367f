// What the threads of a team share beside libomp, whose own calls are too slow for the hot paths.
// A team that C code started has none of it, and then libomp does everything.
#ifndef JFLANG_OPENMP_TEAM_H
#define JFLANG_OPENMP_TEAM_H

#include <stdatomic.h>

#include "openmp/libomp.h"

enum { CACHE_LINE = 64, LOOPS_IN_FLIGHT = 4, TASK_SITES = 8, DOACROSS_DEPTH = 4 };

// It only grows, so nobody has to reset it between its uses.
typedef struct {
  _Alignas(CACHE_LINE) _Atomic int64_t value;
} TeamCounter;

typedef struct {
  TeamCounter arrivals, singles, ordered_turn;
  // Under NOWAIT a thread may be several loops ahead, so they take these in rotation.
  TeamCounter dealt[LOOPS_IN_FLIGHT];
  TeamCounter dependent_tasks_made, dependent_tasks_run;  // Only deferred ones count.
  TeamCounter doacross_starts, doacross_ends;
  atomic_bool *posted;  // For each iteration of the latest ORDERED(n) nest.
  atomic_bool is_region_cancelled, is_worksharing_cancelled;
} Team;

// The loop with an ORDERED clause that a thread is in. Positions are values of `ordered_turn`.
typedef struct {
  bool is_active;
  int64_t start, end;
  int64_t chunk_start, chunk_end, iteration;
  bool has_passed_turn;
} OrderedLoop;

typedef struct {
  int64_t first, step, trips;
} DoacrossLoop;

// The nest with ORDERED(n) that a thread is in, if `posted` is not null.
typedef struct {
  int64_t begun;
  atomic_bool *posted;
  int32_t inner_nests;  // Those of libomp that are under way inside it, in teams that C started.
  int32_t depth;
  DoacrossLoop loops[DOACROSS_DEPTH];
} DoacrossNest;

// Whether the tasks of one TASK construct have been worth deferring.
typedef struct {
  RegionCode code;
  int64_t saved_nanoseconds;
  int32_t untimed;  // How many more may run at once before one is timed again.
} TaskSite;

// One thread's place in a team. Its counts say where the team's counters stand, or will.
typedef struct {
  Team *team;
  int level;
  int32_t number, threads;
  bool has_left;
  int64_t barriers, singles, loops;
  int64_t dealt[LOOPS_IN_FLIGHT];
  OrderedLoop ordered;
  int32_t late_turns;  // Those in a row that came just when it gave way.
  DoacrossNest doacross;
  TaskSite sites[TASK_SITES];
} Member;

// Visible, so that all the libraries of a process share it. Its name changes with these layouts.
JF_EXPORT extern _Thread_local Member *_jf_omp_member_1;  // NOLINT(bugprone-reserved-identifier)

// Null outside a region, and in one that C code started.
static inline Member *jf_omp_member(void) {
  Member *innermost = _jf_omp_member_1;
  return innermost && innermost->level == omp_get_level() ? innermost : NULL;
}

// True in the first thread to get here. All must ask, and in the same order.
static inline bool jf_omp_comes_first(Member *self) {
  int64_t taken = self->singles++;
  return atomic_compare_exchange_strong(&self->team->singles.value, &taken, self->singles);
}

#endif
