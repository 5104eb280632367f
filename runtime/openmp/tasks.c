// Explicit tasks.
#include <string.h>

#include "openmp/libomp.h"

enum { TIED = 1, FINAL = 2, HAS_DESTRUCTOR = 8, HAS_PRIORITY = 0x20, TASKS_PER_THREAD = 8 };

typedef struct {
  KmpTask base;
  RegionCode code;
} Task;

static int32_t run(int32_t thread, KmpTask *task) {
  (void)thread;
  RegionCode code = ((Task *)task)->code;
  if (code != NULL) {
    ((Task *)task)->code = NULL;
    code(task->shared);
  }
  return 0;
}

static void describe(KmpDependence *list, const int64_t *dependences, int32_t count) {
  for (int32_t i = 0; i < count; i++, dependences += 2) {
    list[i] = (KmpDependence){(intptr_t)dependences[0], 1, (uint8_t)dependences[1]};
  }
}

void _jf_omp_await(const int64_t *dependences, int32_t count) {
  if (count > 0) {
    KmpDependence list[count];
    describe(list, dependences, count);
    __kmpc_omp_wait_deps(JF_OMP_HERE, count, list, 0, NULL);
  }
}

void _jf_omp_task(void *code, void *data, ptrdiff_t bytes, int32_t options, int32_t priority,
                  const int64_t *dependences, int32_t count) {
  int32_t self = jf_omp_self();
  int32_t flags =
      TIED | (options & JF_OMP_TASK_OPTION_FINAL ? FINAL : 0) | (priority > 0 ? HAS_PRIORITY : 0);
  // libomp discards a cancelled task, but still calls its destructor. The task's code then finds
  // itself cancelled, and only ends its private copies.
  flags |= omp_get_cancellation() ? HAS_DESTRUCTOR : 0;
  KmpTask *task =
      __kmpc_omp_task_alloc(&jf_omp_place, self, flags, sizeof(Task), (size_t)bytes, run);
  ((Task *)task)->code = (RegionCode)code;
  task->destructor = run;
  task->priority = priority;
  if (bytes > 0) {
    memcpy(task->shared, data, (size_t)bytes);
  }
  if (!(options & JF_OMP_TASK_OPTION_DEFERRED)) {
    _jf_omp_await(dependences, count);
    __kmpc_omp_task_begin_if0(&jf_omp_place, self, task);
    run(self, task);
    __kmpc_omp_task_complete_if0(&jf_omp_place, self, task);
  } else if (count > 0) {
    KmpDependence list[count];
    describe(list, dependences, count);
    __kmpc_omp_task_with_deps(&jf_omp_place, self, task, count, list, 0, NULL);
  } else {
    __kmpc_omp_task(&jf_omp_place, self, task);
  }
}

int64_t _jf_omp_task_count(int64_t iterations, int64_t grainsize, int64_t tasks) {
  (void)jf_omp_self();
  int64_t wanted =
      tasks > 0 ? tasks : (int64_t)TASKS_PER_THREAD * __kmpc_bound_num_threads(&jf_omp_place);
  if (grainsize > 0) {
    wanted = iterations < grainsize ? 1 : iterations / grainsize;
  }
  return wanted < iterations ? wanted : iterations;
}

void _jf_omp_taskgroup_begin(void) { __kmpc_taskgroup(JF_OMP_HERE); }

void _jf_omp_taskgroup_end(void) { __kmpc_end_taskgroup(JF_OMP_HERE); }

void _jf_omp_taskwait(void) { __kmpc_omp_taskwait(JF_OMP_HERE); }

void _jf_omp_taskyield(void) { __kmpc_omp_taskyield(JF_OMP_HERE, 0); }
