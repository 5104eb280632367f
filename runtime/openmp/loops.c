// Worksharing loops. Static schedules need nothing from libomp but the team's size.
#include "openmp/libomp.h"

enum { STATIC_CHUNKED = 33, STATIC_BLOCKS, DYNAMIC, GUIDED, RUNTIME, AUTO };
enum { ORDERED_OFFSET = 32 };

static void begin_static(JfOmpLoop *loop, int64_t chunk) {
  int64_t number = __kmpc_bound_thread_num(&jf_omp_place);
  int64_t threads = __kmpc_bound_num_threads(&jf_omp_place);
  if (chunk > 0) {
    loop->chunk = chunk;
    loop->next = number * chunk;
    loop->stride = threads * chunk;
    return;
  }
  int64_t least = loop->count / threads;
  int64_t longer = loop->count % threads;
  loop->chunk = least + (number < longer);
  loop->next = number * least + (number < longer ? number : longer);
  loop->stride = loop->count + 1;
}

void _jf_omp_loop_begin(JfOmpLoop *loop, int64_t count, JfOmpSchedule schedule, int64_t chunk,
                        int32_t is_ordered) {
  *loop = (JfOmpLoop){.count = count, .thread = jf_omp_self()};
  if (!is_ordered && (schedule == JF_OMP_SCHEDULE_STATIC || schedule == JF_OMP_SCHEDULE_AUTO)) {
    begin_static(loop, chunk);
    return;
  }
  static const int kinds[] = {STATIC_BLOCKS, DYNAMIC, GUIDED, RUNTIME, AUTO};
  int kind = schedule == JF_OMP_SCHEDULE_STATIC && chunk > 0 ? STATIC_CHUNKED : kinds[schedule];
  __kmpc_dispatch_init_8(&jf_omp_place, (int32_t)loop->thread,
                         kind + (is_ordered ? ORDERED_OFFSET : 0), 0, count - 1, 1,
                         chunk > 0 ? chunk : 1);
}

// libomp expects every thread to ask for iterations until none are left. If one leaves sooner, the
// team's later loops hang or lose iterations. So the chunks are dealt out in turn.
void _jf_omp_cancellable_loop_begin(JfOmpLoop *loop, int64_t count, JfOmpSchedule schedule,
                                    int64_t chunk, int32_t is_ordered) {
  if (!is_ordered && schedule != JF_OMP_SCHEDULE_STATIC && omp_get_cancellation()) {
    schedule = JF_OMP_SCHEDULE_STATIC;
    chunk = chunk > 0 ? chunk : 1;
  }
  _jf_omp_loop_begin(loop, count, schedule, chunk, is_ordered);
}

int32_t _jf_omp_loop_next(JfOmpLoop *loop, int64_t *first, int64_t *last) {
  if (loop->stride == 0) {
    int32_t is_last = 0;
    int64_t step = 1;
    return __kmpc_dispatch_next_8(&jf_omp_place, (int32_t)loop->thread, &is_last, first, last,
                                  &step);
  }
  int64_t left = loop->count - loop->next;
  *first = loop->next;
  *last = loop->next + (left < loop->chunk ? left : loop->chunk) - 1;
  loop->next += loop->stride;
  return left > 0;
}

void _jf_omp_iteration_end(void) { __kmpc_dispatch_fini_8(JF_OMP_HERE); }

void _jf_omp_ordered_begin(void) { __kmpc_ordered(JF_OMP_HERE); }

void _jf_omp_ordered_end(void) { __kmpc_end_ordered(JF_OMP_HERE); }

void _jf_omp_doacross_begin(const int64_t *limits, int32_t depth) {
  __kmpc_doacross_init(JF_OMP_HERE, depth, limits);
}

void _jf_omp_doacross_wait(const int64_t *indices) { __kmpc_doacross_wait(JF_OMP_HERE, indices); }

void _jf_omp_doacross_post(const int64_t *indices) { __kmpc_doacross_post(JF_OMP_HERE, indices); }

void _jf_omp_doacross_end(void) { __kmpc_doacross_fini(JF_OMP_HERE); }
