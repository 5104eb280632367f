// Parallel regions, and the synchronisation of their threads.
#include <string.h>

#include "openmp/cancellation.h"
#include "openmp/libomp.h"

enum { KMPC_INTERFACE = 2 };

const KmpPlace jf_omp_place = {.flags = KMPC_INTERFACE, .source = ";unknown;unknown;0;0;;"};

static void start_thread(const int32_t *thread, const int32_t *number, RegionCode code, void *data,
                         TeamCancellation *cancellation) {
  (void)thread;
  (void)number;
  if (omp_get_cancellation()) {
    jf_omp_run_cancellable(cancellation, code, data);
  } else {
    code(data);
  }
}

void _jf_omp_parallel(void *code, void *data, int32_t is_parallel, int32_t threads,
                      JfOmpBinding binding) {
  if (!is_parallel || threads > 0) {
    __kmpc_push_num_threads(JF_OMP_HERE, is_parallel ? threads : 1);
  }
  if (binding != JF_OMP_BINDING_DEFAULT) {
    __kmpc_push_proc_bind(JF_OMP_HERE, (int)binding);
  }
  TeamCancellation cancellation = {false, false};
  __kmpc_fork_call(&jf_omp_place, 3, (void (*)(void))start_thread, code, data, &cancellation);
}

void _jf_omp_barrier(void) { __kmpc_barrier(JF_OMP_HERE); }

int32_t _jf_omp_thread(void) {
  (void)jf_omp_self();  // The first call starts libomp.
  return __kmpc_bound_thread_num(&jf_omp_place);
}

int32_t _jf_omp_single_begin(void) { return __kmpc_single(JF_OMP_HERE); }

void _jf_omp_single_end(void) { __kmpc_end_single(JF_OMP_HERE); }

static void copy_address(void *to, void *from) { memcpy(to, from, sizeof(void *)); }

void *_jf_omp_broadcast(void *address, int32_t is_source) {
  __kmpc_copyprivate(JF_OMP_HERE, sizeof address, (void *)&address, copy_address, is_source);
  return address;
}

void _jf_omp_critical_begin(void *name) { __kmpc_critical(JF_OMP_HERE, name); }

void _jf_omp_critical_end(void *name) { __kmpc_end_critical(JF_OMP_HERE, name); }

// Weak and visible, so that all the libraries of a process share it.
JF_EXPORT __attribute__((weak, aligned(8))) KmpLock _jf_omp_reduction_lock;

void _jf_omp_reduction_begin(void) { __kmpc_critical(JF_OMP_HERE, &_jf_omp_reduction_lock); }

void _jf_omp_reduction_end(void) { __kmpc_end_critical(JF_OMP_HERE, &_jf_omp_reduction_lock); }

void _jf_omp_flush(void) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }
