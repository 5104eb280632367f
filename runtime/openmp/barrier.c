// Barriers. Only libomp's runs and awaits tasks, and knows how the user wants threads to wait.
#include "openmp/team.h"
#include "openmp/waiting.h"

enum { PAUSES_BEFORE_LIBOMP = 200 };

// `arrivals` counts in these steps. Its two low bits, for even and odd barriers, say that a thread
// has tired of spinning, and that all must therefore meet in libomp.
enum { ARRIVAL = 4 };

void _jf_omp_barrier(void) { __kmpc_barrier(JF_OMP_HERE); }

void _jf_omp_taskless_barrier(void) {
  Member *self = jf_omp_member();
  if (!self) {
    _jf_omp_barrier();
    return;
  }
  _Atomic int64_t *arrivals = &self->team->arrivals.value;
  int64_t complete = ++self->barriers * self->threads * ARRIVAL;
  int64_t tired = 1 + self->barriers % 2;
  int64_t found = atomic_fetch_add(arrivals, ARRIVAL) + ARRIVAL;
  for (int pauses = 0; !(found & tired); pauses++) {
    if (found >= complete) {
      return;
    }
    if (pauses < PAUSES_BEFORE_LIBOMP) {
      jf_omp_pause();
      found = atomic_load(arrivals);
    } else if (atomic_compare_exchange_weak(arrivals, &found, found | tired)) {
      break;
    }
  }
  _jf_omp_barrier();
  if (self->number == 0) {
    atomic_fetch_and(arrivals, ~tired);
  }
}
