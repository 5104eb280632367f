// The part of libomp's interface for compilers that we use.
#ifndef JFLANG_OPENMP_LIBOMP_H
#define JFLANG_OPENMP_LIBOMP_H

#include "core/runtime.h"

typedef struct {
  int32_t reserved, flags, unused[2];
  const char *source;
} KmpPlace;

typedef int32_t KmpLock[8];

typedef struct KmpTask {
  void *shared;
  int32_t (*run)(int32_t thread, struct KmpTask *task);
  int32_t part;
  int32_t (*destructor)(int32_t thread, struct KmpTask *task);
  union {
    int32_t priority;
    void *unused;
  };
} KmpTask;

typedef struct {
  intptr_t address;
  size_t bytes;
  uint8_t kind;
} KmpDependence;

typedef void (*RegionCode)(void *data);

// NOLINTBEGIN(bugprone-reserved-identifier)
#pragma GCC visibility push(default)
int omp_get_cancellation(void);
int omp_get_level(void);
int omp_in_final(void);
void omp_get_schedule(int32_t *kind, int32_t *chunk);
int32_t __kmpc_global_thread_num(const KmpPlace *);
int32_t __kmpc_bound_thread_num(const KmpPlace *);
int32_t __kmpc_bound_num_threads(const KmpPlace *);
void __kmpc_push_num_threads(const KmpPlace *, int32_t, int32_t count);
void __kmpc_push_proc_bind(const KmpPlace *, int32_t, int binding);
void __kmpc_fork_call(const KmpPlace *, int32_t count, void (*start)(void), ...);
void __kmpc_barrier(const KmpPlace *, int32_t);
int32_t __kmpc_cancel_barrier(const KmpPlace *, int32_t);
int32_t __kmpc_cancel(const KmpPlace *, int32_t, int32_t kind);
int32_t __kmpc_cancellationpoint(const KmpPlace *, int32_t, int32_t kind);
int32_t __kmpc_single(const KmpPlace *, int32_t);
void __kmpc_end_single(const KmpPlace *, int32_t);
void __kmpc_copyprivate(const KmpPlace *, int32_t, size_t bytes, void *data,
                        void (*copy)(void *to, void *from), int32_t is_source);
void __kmpc_critical(const KmpPlace *, int32_t, KmpLock *);
void __kmpc_critical_with_hint(const KmpPlace *, int32_t, KmpLock *, uint32_t hint);
void __kmpc_end_critical(const KmpPlace *, int32_t, KmpLock *);
void __kmpc_ordered(const KmpPlace *, int32_t);
void __kmpc_end_ordered(const KmpPlace *, int32_t);
void __kmpc_dispatch_init_8(const KmpPlace *, int32_t, int schedule, int64_t first, int64_t last,
                            int64_t step, int64_t chunk);
int __kmpc_dispatch_next_8(const KmpPlace *, int32_t, int32_t *is_last, int64_t *first,
                           int64_t *last, int64_t *step);
void __kmpc_dispatch_fini_8(const KmpPlace *, int32_t);
void __kmpc_doacross_init(const KmpPlace *, int32_t, int32_t depth, const int64_t *limits);
void __kmpc_doacross_wait(const KmpPlace *, int32_t, const int64_t *indices);
void __kmpc_doacross_post(const KmpPlace *, int32_t, const int64_t *indices);
void __kmpc_doacross_fini(const KmpPlace *, int32_t);
KmpTask *__kmpc_omp_task_alloc(const KmpPlace *, int32_t, int32_t flags, size_t task_bytes,
                               size_t shared_bytes, int32_t (*run)(int32_t, KmpTask *));
int32_t __kmpc_omp_task(const KmpPlace *, int32_t, KmpTask *);
int32_t __kmpc_omp_task_with_deps(const KmpPlace *, int32_t, KmpTask *, int32_t count,
                                  KmpDependence *, int32_t unaliased_count,
                                  KmpDependence *unaliased);
void __kmpc_omp_wait_deps(const KmpPlace *, int32_t, int32_t count, KmpDependence *,
                          int32_t unaliased_count, KmpDependence *unaliased);
void __kmpc_omp_task_begin_if0(const KmpPlace *, int32_t, KmpTask *);
void __kmpc_omp_task_complete_if0(const KmpPlace *, int32_t, KmpTask *);
void *__kmpc_task_allow_completion_event(const KmpPlace *, int32_t, KmpTask *);
int32_t __kmpc_omp_taskwait(const KmpPlace *, int32_t);
int32_t __kmpc_omp_taskyield(const KmpPlace *, int32_t, int part);
void __kmpc_taskgroup(const KmpPlace *, int32_t);
void __kmpc_end_taskgroup(const KmpPlace *, int32_t);
#pragma GCC visibility pop
// NOLINTEND(bugprone-reserved-identifier)

extern const KmpPlace jf_omp_place;

static inline int32_t jf_omp_self(void) { return __kmpc_global_thread_num(&jf_omp_place); }

// How most of those calls start.
#define JF_OMP_HERE &jf_omp_place, jf_omp_self()

#endif
