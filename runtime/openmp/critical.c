// CRITICAL. Whoever enters a section first chooses the kind of its lock, and that may be C code.
#include "openmp/libomp.h"
#include "openmp/spin_lock.h"

void _jf_omp_critical_begin(void *name) {
  if (jf_omp_take_spin_lock(name)) {
    return;
  }
  // Given the hint, libomp would take some other kinds of lock for a spin lock.
  if (atomic_load((LockWord *)name) == 0) {
    __kmpc_critical_with_hint(JF_OMP_HERE, name, HINT_UNCONTENDED);
  } else {
    __kmpc_critical(JF_OMP_HERE, name);
  }
}

void _jf_omp_critical_end(void *name) {
  if (!jf_omp_release_spin_lock(name)) {
    __kmpc_end_critical(JF_OMP_HERE, name);
  }
}

// Weak and visible, so that all the libraries of a process share it.
JF_EXPORT __attribute__((weak, aligned(64))) KmpLock _jf_omp_reduction_lock;

void _jf_omp_reduction_begin(void) { _jf_omp_critical_begin(&_jf_omp_reduction_lock); }

void _jf_omp_reduction_end(void) { _jf_omp_critical_end(&_jf_omp_reduction_lock); }
