// libomp's test-and-set lock, taken and released without calling it, so that C code can share it.
// libomp makes one for the hint "uncontended". Its default is a queue, which stands still whenever
// the next thread in it has lost its processor.
#ifndef JFLANG_OPENMP_SPIN_LOCK_H
#define JFLANG_OPENMP_SPIN_LOCK_H

#include <stdatomic.h>

#include "core/runtime.h"

enum { HINT_UNCONTENDED = 1 };

// The low byte of a lock's first word gives its kind, and the others its owner, or 0.
enum { LOCK_KIND = 0xFF, SPIN_LOCK_FREE = 3, SPIN_LOCK_HELD = 0x7FFFFF00 | SPIN_LOCK_FREE };

typedef _Atomic int32_t LockWord;

static inline bool jf_omp_is_spin_lock(LockWord *lock) {
  return (atomic_load_explicit(lock, memory_order_relaxed) & LOCK_KIND) == SPIN_LOCK_FREE;
}

// Waits for a lock that is held, and takes it.
void jf_omp_contend(LockWord *lock);

// Gives false, at once, for a lock of another kind.
static inline bool jf_omp_take_spin_lock(LockWord *lock) {
  int32_t found = SPIN_LOCK_FREE;
  if (atomic_compare_exchange_strong(lock, &found, SPIN_LOCK_HELD)) {
    return true;
  }
  if ((found & LOCK_KIND) != SPIN_LOCK_FREE) {
    return false;
  }
  jf_omp_contend(lock);
  return true;
}

static inline bool jf_omp_release_spin_lock(LockWord *lock) {
  if (!jf_omp_is_spin_lock(lock)) {
    return false;
  }
  atomic_store_explicit(lock, SPIN_LOCK_FREE, memory_order_release);
  return true;
}

#endif
