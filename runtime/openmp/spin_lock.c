#include "openmp/spin_lock.h"

#include "openmp/waiting.h"

enum { SHORTEST_WAIT = 4, LONGEST_WAIT = 256, SPIN_LIMIT = 1024 };

// Each look slows the owner down, so they come ever more seldom.
void jf_omp_contend(LockWord *lock) {
  int pauses = SHORTEST_WAIT;
  int spun = 0;
  int times = 0;
  for (;;) {
    if (spun < SPIN_LIMIT) {
      for (int i = 0; i < pauses; i++) {
        jf_omp_pause();
      }
      spun += pauses;
      pauses = pauses < LONGEST_WAIT ? 2 * pauses : pauses;
    } else {
      jf_omp_give_way(&times);
    }
    int32_t found = atomic_load_explicit(lock, memory_order_relaxed);
    if (found == SPIN_LOCK_FREE && atomic_compare_exchange_strong(lock, &found, SPIN_LOCK_HELD)) {
      return;
    }
  }
}
