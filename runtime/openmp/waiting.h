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

static inline void jf_omp_spin_or_give_way(int *times) {
  enum { PAUSES = 100 };
  if (*times < PAUSES) {
    ++*times;
    jf_omp_pause();
  } else {
    jf_omp_give_way(times);
  }
}

static inline void jf_omp_wait_until(_Atomic int64_t *counter, int64_t least) {
  for (int times = 0; atomic_load_explicit(counter, memory_order_acquire) < least;) {
    jf_omp_spin_or_give_way(&times);
  }
}

#endif
