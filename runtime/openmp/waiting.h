// How a thread waits for a word to change.
#ifndef JFLANG_OPENMP_WAITING_H
#define JFLANG_OPENMP_WAITING_H

#include <sched.h>
#include <stdatomic.h>
#include <stdint.h>
#include <time.h>

// Takes some tens of nanoseconds, in which the processor's other thread may work.
static inline void jf_omp_pause(void) {
#if defined(__x86_64__) || defined(__i386__)
  __builtin_ia32_pause();
#elif defined(__aarch64__)
  __asm__ volatile("isb");
#else
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
#endif
}

// For when spinning has not helped: the awaited thread may need this processor. A long wait sleeps,
// by then in steps that add little to it. `times` starts as 0.
static inline void jf_omp_give_way(int *times) {
  enum { YIELDS = 2000, NAP_NANOSECONDS = 50000 };
  if (*times < YIELDS) {
    ++*times;
    sched_yield();
  } else {
    nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
  }
}

enum { PAUSES_BEFORE_GIVING_WAY = 100 };

static inline void jf_omp_spin_or_give_way(int *times) {
  if (*times < PAUSES_BEFORE_GIVING_WAY) {
    ++*times;
    jf_omp_pause();
  } else {
    jf_omp_give_way(times);
  }
}

// Gives how often it paused or gave way.
static inline int jf_omp_wait_until(_Atomic int64_t *counter, int64_t least) {
  int times = 0;
  while (atomic_load_explicit(counter, memory_order_acquire) < least) {
    jf_omp_spin_or_give_way(&times);
  }
  return times;
}

// Moves this thread to another processor that it may use, if there is one, and binds it to none.
static inline void jf_omp_change_processor(void) {
  cpu_set_t allowed;
  int current = sched_getcpu();
  if (current >= 0 && sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    cpu_set_t others = allowed;
    CPU_CLR((size_t)current, &others);
    if (sched_setaffinity(0, sizeof others, &others) == 0) {
      (void)sched_setaffinity(0, sizeof allowed, &allowed);
    }
  }
}

#endif
