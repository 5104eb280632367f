// Parallel regions, and the synchronisation of their threads.
#include "openmp/team.h"

#include <string.h>

enum { KMPC_INTERFACE = 2 };

const KmpPlace jf_omp_place = {.flags = KMPC_INTERFACE, .source = ";unknown;unknown;0;0;;"};

__attribute__((weak)) _Thread_local Member *_jf_omp_member_1;

static void start_thread(const int32_t *thread, const int32_t *number, RegionCode code, void *data,
                         Team *team) {
  (void)thread;
  Member self = {.team = team,
                 .level = omp_get_level(),
                 .number = *number,
                 .threads = __kmpc_bound_num_threads(&jf_omp_place)};
  Member *outer = _jf_omp_member_1;
  _jf_omp_member_1 = &self;
  code(data);
  _jf_omp_member_1 = outer;
}

void _jf_omp_parallel(void *code, void *data, int32_t is_parallel, int32_t threads,
                      JfOmpBinding binding) {
  if (!is_parallel || threads > 0) {
    __kmpc_push_num_threads(JF_OMP_HERE, is_parallel ? threads : 1);
  }
  if (binding != JF_OMP_BINDING_DEFAULT) {
    __kmpc_push_proc_bind(JF_OMP_HERE, (int)binding);
  }
  Team team = {0};
  __kmpc_fork_call(&jf_omp_place, 3, (void (*)(void))start_thread, code, data, &team);
  if (team.posted) {
    _jf_free((void *)team.posted);
  }
}

int32_t _jf_omp_thread(void) {
  (void)jf_omp_self();  // The first call starts libomp.
  return __kmpc_bound_thread_num(&jf_omp_place);
}

int32_t _jf_omp_single_begin(void) {
  Member *self = jf_omp_member();
  return self ? jf_omp_comes_first(self) : __kmpc_single(JF_OMP_HERE);
}

void _jf_omp_single_end(void) {
  if (!jf_omp_member()) {
    __kmpc_end_single(JF_OMP_HERE);
  }
}

static void copy_address(void *to, void *from) { memcpy(to, from, sizeof(void *)); }

void *_jf_omp_broadcast(void *address, int32_t is_source) {
  __kmpc_copyprivate(JF_OMP_HERE, sizeof address, (void *)&address, copy_address, is_source);
  return address;
}

void _jf_omp_flush(void) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }
