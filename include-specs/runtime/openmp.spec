package org.jflang.shared.runtime

# In libflangrti, on top of libomp. A truth value is 0 or 1. Iterations are numbered from 0.

enum OmpSchedule exported "how a loop's iterations are shared out" { STATIC, DYNAMIC, GUIDED, RUNTIME, AUTO }
enum OmpBinding exported "PROC_BIND" { DEFAULT, MASTER = 2, CLOSE, SPREAD }
enum OmpCancelled exported "what CANCEL ends" { PARALLEL = 1, DO, SECTIONS, TASKGROUP }
enum OmpDependence exported "DEPEND" { IN = 1, OUT = 3, MUTEXINOUTSET = 4, INOUTSET = 8, ALL_MEMORY = 128, OBJECT = 256 "the address is a depend object" }
enum OmpTaskOption exported "bits that describe a task" { DEFERRED = 1, FINAL = 2, DETACHED = 64 }

layout OmpLoop "one thread's progress in a loop" { count: i64, next: i64, chunk: i64, stride: i64, thread: i64 }

entry omp_parallel "runs a region on a team; `threads` is 0 for the default"
  (code: ptr, data: ptr, isParallel: i32, threads: i32, binding: OmpBinding)
entry omp_task "makes a task, with a copy of the data; each dependence is an address and an OmpDependence"
  (code: ptr, data: ptr, bytes: size, options: i32, priority: i32, dependences: *const i64, count: i32)
entry omp_known_task "the same with no dependence, for code that runs nothing unknown and may make like tasks"
  (code: ptr, data: ptr, bytes: size, options: i32, priority: i32)
entry omp_leaf_task "the same for such code that makes no task"
  (code: ptr, data: ptr, bytes: size, options: i32, priority: i32)
entry omp_await "waits for the tasks that these dependences name" (dependences: *const i64, count: i32)
entry omp_task_count "how many tasks a TASKLOOP makes; `grainsize` and `tasks` are 0 unless given"
  (iterations: i64, grainsize: i64, tasks: i64) -> i64

entry omp_loop_begin "starts a worksharing loop; `chunk` is 0 unless given"
  (loop: *OmpLoop, count: i64, schedule: OmpSchedule, chunk: i64, isOrdered: i32)
entry omp_cancellable_loop_begin "the same for a loop that CANCEL may make a thread leave or skip"
  (loop: *OmpLoop, count: i64, schedule: OmpSchedule, chunk: i64, isOrdered: i32)
entry omp_loop_next "gives this thread's next iterations, or 0" (loop: *OmpLoop, first: *i64, last: *i64) -> i32
entry omp_iteration_end "ends an iteration of an ORDERED loop" ()
entry omp_doacross_begin "starts ORDERED(n); each loop has its first value, last value and step" (limits: *const i64, depth: i32)
entry omp_doacross_wait "DEPEND(SINK:)" (indices: *const i64)
entry omp_doacross_post "DEPEND(SOURCE)" (indices: *const i64)
entry omp_doacross_end "ends ORDERED(n)" ()
entry omp_reduction_begin "lets one thread at a time combine its results" ()
entry omp_reduction_end "lets the next one" ()

entry omp_barrier "BARRIER" ()
entry omp_taskless_barrier "the same, in a region that cannot have made tasks" ()
entry omp_cancellable_barrier "the same in or after a construct that has CANCEL; 1 if the region is cancelled" () -> i32
entry omp_cancel "CANCEL, or without `activate` CANCELLATION POINT; 1 if the construct is cancelled"
  (construct: OmpCancelled, activate: i32) -> i32
entry omp_thread "this thread's number in its team" () -> i32
entry omp_single_begin "1 in one thread" () -> i32
entry omp_single_end "for that thread" ()
entry omp_broadcast "waits for the team, and gives the address that the source has passed" (address: ptr, isSource: i32) -> ptr
entry omp_critical_begin "CRITICAL; `name` is 32 bytes that start as zero" (name: ptr)
entry omp_critical_end "END CRITICAL" (name: ptr)
entry omp_ordered_begin "ORDERED" ()
entry omp_ordered_end "END ORDERED" ()
entry omp_taskgroup_begin "TASKGROUP" ()
entry omp_taskgroup_end "END TASKGROUP" ()
entry omp_taskwait "TASKWAIT" ()
entry omp_taskyield "TASKYIELD" ()
entry omp_flush "FLUSH" ()

entry omp_atomic_read "copies a variable" (variable: ptr, value: ptr, bytes: size)
entry omp_atomic_replace "stores `desired` and gives 1 if the variable holds `expected`; else copies it there"
  (variable: ptr, expected: ptr, desired: ptr, bytes: size) -> i32
