// Deferring a task takes longer than many tasks do. So a construct that has made many tries running
// them at once, and goes on for as long as that has saved time. Each deferred task pays off a
// little of a loss, which leads to another try.
#ifndef JFLANG_OPENMP_TASK_SITES_H
#define JFLANG_OPENMP_TASK_SITES_H

#include <time.h>

#include "openmp/team.h"

enum { REPAYMENT = 25, MOST_SAVED = 20000000, MANY_PER_THREAD = 64 };

static inline int64_t jf_omp_nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

// That of a construct whose next task should run at once; or null.
static inline TaskSite *jf_omp_quick_site(Member *self, RegionCode code) {
  TaskSite *site = &self->sites[(uintptr_t)code / 16 % TASK_SITES];
  if (site->code != code) {
    *site = (TaskSite){code, (int64_t)-MANY_PER_THREAD * REPAYMENT * self->threads, 0};
  }
  if (site->saved_nanoseconds >= 0) {
    return site;
  }
  site->saved_nanoseconds += REPAYMENT;
  return NULL;
}

static inline void jf_omp_note_saving(TaskSite *site, RegionCode code, int64_t nanoseconds) {
  *site = (TaskSite){code, nanoseconds < MOST_SAVED ? nanoseconds : MOST_SAVED, 0};
}

#endif
