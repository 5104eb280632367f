// Worksharing loops, and ORDERED. Chunks and turns come from the team's counters, or in a team that
// C code started from libomp.
#include "openmp/team.h"
#include "openmp/waiting.h"

// What a loop's `stride` holds unless its schedule is static. Its `thread` is then the address of
// the Member, or libomp's number; and `next` says which of the team's `dealt` it uses.
enum { BY_LIBOMP = 0, DYNAMIC_CHUNKS = -1, GUIDED_CHUNKS = -2 };

static int64_t smaller(int64_t a, int64_t b) { return a < b ? a : b; }

static int64_t larger(int64_t a, int64_t b) { return a > b ? a : b; }

static void begin_static(JfOmpLoop *loop, int64_t number, int64_t threads) {
  if (loop->chunk > 0) {
    loop->next = number * loop->chunk;
    loop->stride = threads * loop->chunk;
    return;
  }
  int64_t least = loop->count / threads;
  int64_t longer = loop->count % threads;
  loop->chunk = least + (number < longer);
  loop->next = number * least + smaller(number, longer);
  loop->stride = loop->count + 1;
}

static void begin_in_libomp(JfOmpLoop *loop, JfOmpSchedule schedule, bool is_ordered) {
  enum { STATIC_CHUNKED = 33, STATIC_BLOCKS, DYNAMIC, GUIDED, RUNTIME, AUTO };
  enum { ORDERED_OFFSET = 32 };
  static const int kinds[] = {STATIC_BLOCKS, DYNAMIC, GUIDED, RUNTIME, AUTO};
  int kind =
      schedule == JF_OMP_SCHEDULE_STATIC && loop->chunk > 0 ? STATIC_CHUNKED : kinds[schedule];
  loop->thread = jf_omp_self();
  __kmpc_dispatch_init_8(&jf_omp_place, (int32_t)loop->thread,
                         kind + (is_ordered ? ORDERED_OFFSET : 0), 0, loop->count - 1, 1,
                         larger(loop->chunk, 1));
}

static JfOmpSchedule chosen_at_run_time(int64_t *chunk) {
  enum { STATIC = 1, DYNAMIC, GUIDED, AUTO };
  int32_t kind = 0;
  int32_t size = 0;
  omp_get_schedule(&kind, &size);
  *chunk = size;
  switch (kind & INT32_MAX) {  // The sign says MONOTONIC, which all of ours are.
    case STATIC:
      return JF_OMP_SCHEDULE_STATIC;
    case GUIDED:
    case AUTO:
      return JF_OMP_SCHEDULE_GUIDED;
    default:
      return JF_OMP_SCHEDULE_DYNAMIC;
  }
}

// Taking a chunk moves a cache line. Where each thread has thousands to come, a few at a time
// balance the load as well.
static int64_t chunks_at_once(int64_t for_each_thread) {
  enum { LEAST_TAKINGS = 4096, MOST_AT_ONCE = 8 };
  return larger(1, smaller(for_each_thread / LEAST_TAKINGS, MOST_AT_ONCE));
}

// A counter is free again when each thread has found its last loop used up, and counted that.
static void begin_shared(JfOmpLoop *loop, Member *self, bool is_guided) {
  loop->chunk = larger(loop->chunk, 1);
  if (!is_guided && !self->ordered.is_active) {
    loop->chunk *= chunks_at_once(loop->count / loop->chunk / self->threads);
  }
  loop->stride = is_guided ? GUIDED_CHUNKS : DYNAMIC_CHUNKS;
  loop->next = self->loops++ % LOOPS_IN_FLIGHT;
  jf_omp_wait_until(&self->team->dealt[loop->next].value, self->dealt[loop->next]);
}

void _jf_omp_loop_begin(JfOmpLoop *loop, int64_t count, JfOmpSchedule schedule, int64_t chunk,
                        int32_t is_ordered) {
  Member *self = jf_omp_member();
  if (self && schedule == JF_OMP_SCHEDULE_RUNTIME) {
    schedule = chosen_at_run_time(&chunk);
  }
  count = larger(count, 0);
  *loop = (JfOmpLoop){.count = count, .chunk = smaller(chunk, count)};
  bool is_static = schedule == JF_OMP_SCHEDULE_STATIC || schedule == JF_OMP_SCHEDULE_AUTO;
  if (!self) {
    if (is_static && !is_ordered) {
      (void)jf_omp_self();  // The first call starts libomp.
      begin_static(loop, __kmpc_bound_thread_num(&jf_omp_place),
                   __kmpc_bound_num_threads(&jf_omp_place));
    } else {
      begin_in_libomp(loop, schedule, is_ordered);
    }
    return;
  }
  loop->thread = (intptr_t)self;
  if (is_ordered) {
    int64_t start = self->ordered.end;
    self->ordered = (OrderedLoop){.is_active = true, .start = start, .end = start + count};
  }
  if (self->threads == 1 && !is_static) {
    // SECTIONS relies on the size of its chunks.
    loop->chunk = schedule == JF_OMP_SCHEDULE_GUIDED ? 0 : larger(loop->chunk, 1);
  }
  if (is_static || self->threads == 1) {
    begin_static(loop, self->number, self->threads);
  } else {
    begin_shared(loop, self, schedule == JF_OMP_SCHEDULE_GUIDED);
  }
}

// Every thread must ask for iterations until none are left. If one leaves sooner, the team's later
// loops hang or lose iterations. So the chunks are dealt out in turn.
void _jf_omp_cancellable_loop_begin(JfOmpLoop *loop, int64_t count, JfOmpSchedule schedule,
                                    int64_t chunk, int32_t is_ordered) {
  if (!is_ordered && schedule != JF_OMP_SCHEDULE_STATIC && omp_get_cancellation()) {
    schedule = JF_OMP_SCHEDULE_STATIC;
    chunk = larger(chunk, 1);
  }
  _jf_omp_loop_begin(loop, count, schedule, chunk, is_ordered);
}

// The iterations from `start`, which may lie beyond the loop's end.
typedef struct {
  int64_t start, size;
} Chunk;

// The counter counts chunks.
static Chunk take_dynamic(const JfOmpLoop *loop, Member *self) {
  int64_t *base = &self->dealt[loop->next];
  int64_t start = (atomic_fetch_add(&self->team->dealt[loop->next].value, 1) - *base) * loop->chunk;
  if (start >= loop->count) {
    *base += (loop->count + loop->chunk - 1) / loop->chunk + self->threads;
  }
  return (Chunk){start, loop->chunk};
}

// The counter counts iterations.
static Chunk take_guided(const JfOmpLoop *loop, Member *self) {
  _Atomic int64_t *counter = &self->team->dealt[loop->next].value;
  int64_t *base = &self->dealt[loop->next];
  int64_t end = *base + loop->count;
  for (int64_t found = atomic_load(counter); found < end;) {
    int64_t left = end - found;
    int64_t size = smaller(left, larger(loop->chunk, 2 * left / (3 * (int64_t)self->threads) + 1));
    if (atomic_compare_exchange_weak(counter, &found, found + size)) {
      return (Chunk){found - *base, size};
    }
  }
  atomic_fetch_add(counter, 1);
  *base = end + self->threads;
  return (Chunk){loop->count, 0};
}

static Chunk take_static(JfOmpLoop *loop) {
  Chunk chunk = {loop->next, loop->chunk};
  loop->next += loop->stride;
  return chunk;
}

static void enter_ordered_chunk(OrderedLoop *ordered, int64_t first, int64_t last) {
  ordered->is_active = first <= last;
  ordered->chunk_start = ordered->iteration = ordered->start + first;
  ordered->chunk_end = ordered->start + last + 1;
  ordered->has_passed_turn = false;
}

int32_t _jf_omp_loop_next(JfOmpLoop *loop, int64_t *first, int64_t *last) {
  if (loop->stride == BY_LIBOMP) {
    int32_t is_last = 0;
    int64_t step = 1;
    return __kmpc_dispatch_next_8(&jf_omp_place, (int32_t)loop->thread, &is_last, first, last,
                                  &step);
  }
  // NOLINTNEXTLINE(performance-no-int-to-ptr): stored objects fix the loop's layout
  Member *self = (Member *)(intptr_t)loop->thread;
  Chunk chunk = loop->stride == DYNAMIC_CHUNKS  ? take_dynamic(loop, self)
                : loop->stride == GUIDED_CHUNKS ? take_guided(loop, self)
                                                : take_static(loop);
  int64_t end = smaller(chunk.start + chunk.size, loop->count);
  *first = chunk.start;
  *last = end - 1;
  if (self && self->ordered.is_active) {
    enter_ordered_chunk(&self->ordered, chunk.start, end - 1);
  }
  return chunk.start < end;
}

// Null unless the thread is in an ORDERED loop that has our turns.
static Member *ordered_member(void) {
  Member *self = jf_omp_member();
  return self && self->ordered.is_active ? self : NULL;
}

// Beside a busy process, the system may keep two threads on one processor, and each turn then takes
// a switch between them. So a thread whose turn keeps coming only once it has given way moves on.
static void await_turn(Member *self) {
  enum { LATE_TURNS_BEFORE_MOVING = 128 };
  _Atomic int64_t *turn = &self->team->ordered_turn.value;
  if (atomic_load_explicit(turn, memory_order_acquire) >= self->ordered.chunk_start) {
    return;
  }
  int times = jf_omp_wait_until(turn, self->ordered.chunk_start);
  bool came_on_giving_way = times == PAUSES_BEFORE_GIVING_WAY + 1;
  self->late_turns = came_on_giving_way ? self->late_turns + 1 : 0;
  // Each waits for another count, or all would move together.
  if (self->late_turns > LATE_TURNS_BEFORE_MOVING * (self->number + 1)) {
    self->late_turns = 0;
    jf_omp_change_processor();
  }
}

// A thread has the turn for a whole chunk, and passes it on as soon as it can.
static void pass_turn_if_last(Member *self) {
  OrderedLoop *ordered = &self->ordered;
  if (ordered->iteration + 1 == ordered->chunk_end && !ordered->has_passed_turn) {
    await_turn(self);
    atomic_store_explicit(&self->team->ordered_turn.value, ordered->chunk_end,
                          memory_order_release);
    ordered->has_passed_turn = true;
  }
}

void _jf_omp_ordered_begin(void) {
  Member *self = ordered_member();
  if (self) {
    await_turn(self);
  } else {
    __kmpc_ordered(JF_OMP_HERE);
  }
}

void _jf_omp_ordered_end(void) {
  Member *self = ordered_member();
  if (self) {
    pass_turn_if_last(self);
  } else {
    __kmpc_end_ordered(JF_OMP_HERE);
  }
}

void _jf_omp_iteration_end(void) {
  Member *self = ordered_member();
  if (self) {
    pass_turn_if_last(self);
    self->ordered.iteration++;
  } else {
    __kmpc_dispatch_fini_8(JF_OMP_HERE);
  }
}
