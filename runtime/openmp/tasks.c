// Explicit tasks.
#include <string.h>

#include "openmp/depend_objects.h"
#include "openmp/task_sites.h"

enum { TIED = 1, FINAL = 2, HAS_DESTRUCTOR = 8, HAS_PRIORITY = 0x20, DETACHABLE = 0x40 };
enum { TASKS_PER_THREAD = 8, NO_TARGET = -1 };

typedef struct {
  KmpTask base;
  TeamCounter *counted_in;
  RegionCode code;
  int32_t options;
  int32_t thread_limit;  // Of a TARGET region; for any other task, NO_TARGET.
} Task;

static int32_t run(int32_t thread, KmpTask *task) {
  (void)thread;
  RegionCode code = ((Task *)task)->code;
  if (code != NULL) {
    ((Task *)task)->code = NULL;
    if (((Task *)task)->thread_limit == NO_TARGET) {
      code(task->shared);
    } else {
      _jf_omp_target((void *)code, task->shared, ((Task *)task)->thread_limit);
    }
  }
  if (code != NULL && ((Task *)task)->counted_in) {
    atomic_fetch_add(&((Task *)task)->counted_in->value, 1);
  }
  return 0;
}

static void describe(KmpDependence *list, const int64_t *dependences, int32_t count) {
  for (int32_t i = 0; i < count; i++, dependences += 2) {
    list[i] = dependences[1] == JF_OMP_DEPENDENCE_OBJECT
                  ? *jf_omp_held_by((ptrdiff_t)dependences[0])
                  : (KmpDependence){(intptr_t)dependences[0], 1, (uint8_t)dependences[1]};
  }
}

void _jf_omp_await(const int64_t *dependences, int32_t count) {
  if (count > 0) {
    KmpDependence list[count];
    describe(list, dependences, count);
    __kmpc_omp_wait_deps(JF_OMP_HERE, count, list, 0, NULL);
  }
}

static void run_now(int32_t thread, KmpTask *task, const int64_t *dependences, int32_t count) {
  _jf_omp_await(dependences, count);
  __kmpc_omp_task_begin_if0(&jf_omp_place, thread, task);
  run(thread, task);
  __kmpc_omp_task_complete_if0(&jf_omp_place, thread, task);
}

static void count_as_deferred(Team *team, KmpTask *task) {
  atomic_fetch_add(&team->dependent_tasks_made.value, 1);
  ((Task *)task)->counted_in = &team->dependent_tasks_run;
}

static bool has_pending_dependent_tasks(Team *team) {
  int64_t finished = atomic_load(&team->dependent_tasks_run.value);
  return finished != atomic_load(&team->dependent_tasks_made.value);
}

// A task with dependences may run at once when it need not wait.
static bool run_now_if_quicker(int32_t thread, KmpTask *task, const int64_t *dependences,
                               int32_t count) {
  enum { DEFERRAL_COST = 750 };
  Member *self = jf_omp_member();
  if (!self) {
    return false;
  }
  RegionCode code = ((Task *)task)->code;
  TaskSite *site = jf_omp_quick_site(self, code);
  if (site == NULL || has_pending_dependent_tasks(self->team)) {
    count_as_deferred(self->team, task);
    return false;
  }
  int64_t saved = site->saved_nanoseconds;
  site->saved_nanoseconds = -MOST_SAVED;  // Tasks that this one makes are deferred.
  int64_t start = jf_omp_nanoseconds();
  run_now(thread, task, dependences, count);
  jf_omp_note_saving(site, code, saved + DEFERRAL_COST - (jf_omp_nanoseconds() - start));
  return true;
}

static inline KmpTask *make(int32_t self, void *code, ptrdiff_t bytes, int32_t options,
                            int32_t priority) {
  int32_t flags =
      TIED | (options & JF_OMP_TASK_OPTION_FINAL ? FINAL : 0) | (priority > 0 ? HAS_PRIORITY : 0);
  // libomp discards a cancelled task, but still calls its destructor. The task's code then finds
  // itself cancelled, and only ends its private copies.
  flags |= omp_get_cancellation() ? HAS_DESTRUCTOR : 0;
  flags |= options & JF_OMP_TASK_OPTION_DETACHED ? DETACHABLE : 0;
  KmpTask *task =
      __kmpc_omp_task_alloc(&jf_omp_place, self, flags, sizeof(Task), (size_t)bytes, run);
  ((Task *)task)->code = (RegionCode)code;
  ((Task *)task)->counted_in = NULL;
  task->destructor = run;
  task->priority = priority;
  ((Task *)task)->options = options;
  ((Task *)task)->thread_limit = NO_TARGET;
  return task;
}

static inline void start(int32_t self, KmpTask *task, const void *data, ptrdiff_t bytes,
                         const int64_t *dependences, int32_t count) {
  int32_t options = ((Task *)task)->options;
  if (bytes > 0) {
    memcpy(task->shared, data, (size_t)bytes);
  }
  if (!(options & JF_OMP_TASK_OPTION_DEFERRED)) {
    run_now(self, task, dependences, count);
  } else if (count == 0) {
    __kmpc_omp_task(&jf_omp_place, self, task);
  } else if (!run_now_if_quicker(self, task, dependences, count)) {
    KmpDependence list[count];
    describe(list, dependences, count);
    __kmpc_omp_task_with_deps(&jf_omp_place, self, task, count, list, 0, NULL);
  }
}

void _jf_omp_task(void *code, void *data, ptrdiff_t bytes, int32_t options, int32_t priority,
                  const int64_t *dependences, int32_t count) {
  int32_t self = jf_omp_self();
  start(self, make(self, code, bytes, options, priority), data, bytes, dependences, count);
}

void *_jf_omp_task_new(void *code, ptrdiff_t bytes, int32_t options, int32_t priority) {
  return make(jf_omp_self(), code, bytes, options, priority);
}

// Such a task may outlast its code, so nothing must wait for it unasked: it stays pending for good.
ptrdiff_t _jf_omp_task_event(void *task) {
  Member *self = jf_omp_member();
  if (self) {
    atomic_fetch_add(&self->team->dependent_tasks_made.value, 1);
  }
  return (ptrdiff_t)__kmpc_task_allow_completion_event(JF_OMP_HERE, task);
}

void _jf_omp_task_as_target(void *task, int32_t thread_limit) {
  ((Task *)task)->thread_limit = thread_limit;
}

void _jf_omp_task_start(void *task, void *data, ptrdiff_t bytes, const int64_t *dependences,
                        int32_t count) {
  start(jf_omp_self(), task, data, bytes, dependences, count);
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
