// The lock routines under their Fortran names, in place of libomp's. Either serves any lock. They
// call only what libompstub has too, since old link lines name it after this library.
#include "openmp/spin_lock.h"

#pragma GCC visibility push(default)
void omp_init_lock_with_hint(LockWord *lock, uintptr_t hint);
void omp_init_nest_lock_with_hint(LockWord *lock, uintptr_t hint);
void omp_set_lock(LockWord *lock);
void omp_unset_lock(LockWord *lock);
#pragma GCC visibility pop

void omp_init_lock_(LockWord *lock) { omp_init_lock_with_hint(lock, HINT_UNCONTENDED); }

void omp_init_nest_lock_(LockWord *lock) { omp_init_nest_lock_with_hint(lock, HINT_UNCONTENDED); }

void omp_set_lock_(LockWord *lock) {
  if (!jf_omp_take_spin_lock(lock)) {
    omp_set_lock(lock);
  }
}

void omp_unset_lock_(LockWord *lock) {
  if (!jf_omp_release_spin_lock(lock)) {
    omp_unset_lock(lock);
  }
}
