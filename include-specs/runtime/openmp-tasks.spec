package org.jflang.shared.runtime

# Teams, the later kinds of task, and allocators. In libflangrti, as openmp.spec is.

entry omp_teams "runs a region on a league. A number is 0 unless given; `isWide` asks for a team on each processor by default"
  (code: ptr, data: ptr, isLeague: i32, least: i32, most: i32, threadLimit: i32, isWide: i32)
entry omp_team "the number of this thread's team" () -> i32
entry omp_team_count "how many teams its league has" () -> i32
entry omp_threads "how many threads its team has" () -> i32
entry omp_target "runs a TARGET region on the host" (code: ptr, data: ptr, threadLimit: i32)
entry omp_gather "waits for the team, and gives each thread the values of all, in order" (value: ptr, bytes: size, all: ptr)
entry omp_error "ERROR with AT(EXECUTION)" (isFatal: i32, message: ptr, length: size, file: text, line: i32)

entry omp_task_new "the first half of `omp_task`" (code: ptr, bytes: size, options: i32, priority: i32) -> ptr
entry omp_task_event "the event that ends a DETACHED task" (task: ptr) -> size
entry omp_task_as_target "has a task run its code by `omp_target`" (task: ptr, threadLimit: i32)
entry omp_task_start "the second half" (task: ptr, data: ptr, bytes: size, dependences: *const i64, count: i32)
entry omp_depobj_new "a depend object that holds one dependence, laid out as clang's are" (dependence: *const i64) -> size
entry omp_depobj_update "changes its kind" (object: size, kind: OmpDependence)
entry omp_depobj_destroy "frees it" (object: size)

layout OmpOffer "a total that tasks may add to" { next: ptr, variable: ptr, size: size, total: ptr }
entry omp_reduction_offer "makes a total known by a variable's address and number of elements"
  (offer: *OmpOffer, variable: ptr, size: size, total: ptr)
entry omp_reduction_withdraw "ends that" (offer: *OmpOffer)
entry omp_reduction_find "the address of the total that was last offered for a variable; fails if there is none"
  (variable: ptr, size: size) -> size

entry omp_allocate "storage from an allocator; fails if there is none" (bytes: size, allocator: size, alignment: size, file: text, line: i32) -> ptr
entry omp_free "releases that" (address: ptr)
entry omp_try_allocate "as `try_allocate`, aligned as an allocator aligns; null if that has not so much"
  (bytes: size, allocator: size, alignment: size) -> ptr
entry omp_allocator_new "USES_ALLOCATORS" (space: size, traits: ptr, count: i32) -> size
entry omp_allocator_destroy "the end of its region" (allocator: size)
