// Loops with ORDERED(n). Each iteration has a flag, which a plain store sets. Nests that are too
// deep or too large for that are left to libomp, which packs its flags.
#include <string.h>

#include "openmp/team.h"
#include "openmp/waiting.h"

enum { MOST_ITERATIONS = 1 << 26, HEAD_START = 24 };

static int64_t trips_of(const int64_t *limits) {
  return (limits[1] - limits[0] + limits[2]) / limits[2];
}

static bool is_empty(const int64_t *limits, int32_t depth) {
  for (int32_t i = 0; i < depth; i++, limits += 3) {
    if (trips_of(limits) <= 0) {
      return true;
    }
  }
  return false;
}

// Gives the number of iterations, or 0 if the nest does not suit.
static int64_t describe(DoacrossNest *nest, const int64_t *limits, int32_t depth) {
  if (depth > DOACROSS_DEPTH) {
    return 0;
  }
  int64_t total = 1;
  for (int32_t i = 0; i < depth; i++, limits += 3) {
    int64_t trips = trips_of(limits);
    if (trips > MOST_ITERATIONS / total) {
      return 0;
    }
    nest->loops[i] = (DoacrossLoop){limits[0], limits[2], trips};
    total *= trips;
  }
  nest->depth = depth;
  return total;
}

// This spares each wait and post the question whose team it is in.
static void count_inner_nest(int32_t change) {
  if (_jf_omp_member_1) {
    _jf_omp_member_1->doacross.inner_nests += change;
  }
}

// The first thread to come replaces the flags, once all have left the nest before.
void _jf_omp_doacross_begin(const int64_t *limits, int32_t depth) {
  // libomp refuses a nest with no iterations. Nothing waits in one, so any other serves for it.
  static const int64_t one_trip[] = {0, 0, 1};
  if (is_empty(limits, depth)) {
    limits = one_trip;
    depth = 1;
  }
  Member *self = jf_omp_member();
  int64_t iterations = self ? describe(&self->doacross, limits, depth) : 0;
  if (iterations == 0) {
    count_inner_nest(1);
    __kmpc_doacross_init(JF_OMP_HERE, depth, limits);
    return;
  }
  Team *team = self->team;
  int64_t earlier = self->doacross.begun++;
  if (jf_omp_comes_first(self)) {
    jf_omp_wait_until(&team->doacross_ends.value, earlier * self->threads);
    _jf_free((void *)team->posted);
    team->posted = memset(_jf_allocate(iterations, NULL, 0), 0, (size_t)iterations);
    atomic_store(&team->doacross_starts.value, earlier + 1);
  }
  jf_omp_wait_until(&team->doacross_starts.value, earlier + 1);
  self->doacross.posted = team->posted;
}

// Null unless the thread is in a nest that has our flags.
static DoacrossNest *present_nest(void) {
  Member *self = _jf_omp_member_1;
  return self && self->doacross.posted && self->doacross.inner_nests == 0 ? &self->doacross : NULL;
}

// Null for an iteration that the nest does not have.
static inline atomic_bool *flag_of(const DoacrossNest *nest, const int64_t *indices) {
  int64_t position = 0;
  for (int32_t i = 0; i < nest->depth; i++) {
    const DoacrossLoop *loop = &nest->loops[i];
    int64_t trip = indices[i] - loop->first;
    if (loop->step != 1) {
      trip = trip % loop->step == 0 ? trip / loop->step : -1;
    }
    if (trip < 0 || trip >= loop->trips) {
      return NULL;
    }
    position = position * loop->trips + trip;
  }
  return nest->posted + position;
}

void _jf_omp_doacross_wait(const int64_t *indices) {
  DoacrossNest *nest = present_nest();
  if (!nest) {
    __kmpc_doacross_wait(JF_OMP_HERE, indices);
    return;
  }
  atomic_bool *flag = flag_of(nest, indices);
  for (int times = 0; flag && !atomic_load_explicit(flag, memory_order_acquire);) {
    // A look takes the flags and the data from the thread that writes them, so let it get ahead.
    for (int i = times == 0 ? 0 : HEAD_START; i < HEAD_START; i++) {
      jf_omp_pause();
    }
    jf_omp_spin_or_give_way(&times);
  }
}

void _jf_omp_doacross_post(const int64_t *indices) {
  DoacrossNest *nest = present_nest();
  if (!nest) {
    __kmpc_doacross_post(JF_OMP_HERE, indices);
    return;
  }
  atomic_bool *flag = flag_of(nest, indices);
  if (flag) {
    atomic_store_explicit(flag, true, memory_order_release);
  }
}

void _jf_omp_doacross_end(void) {
  DoacrossNest *nest = present_nest();
  if (nest) {
    nest->posted = NULL;
    atomic_fetch_add(&_jf_omp_member_1->team->doacross_ends.value, 1);
  } else {
    count_inner_nest(-1);
    __kmpc_doacross_fini(JF_OMP_HERE);
  }
}
