#ifndef JFLANG_OPENMP_CANCELLATION_H
#define JFLANG_OPENMP_CANCELLATION_H

#include <stdatomic.h>

#include "openmp/libomp.h"

// What the threads of a team have cancelled.
typedef struct {
  atomic_bool region, worksharing;
} TeamCancellation;

// Runs this thread's part of a region when cancellation is on.
void jf_omp_run_cancellable(TeamCancellation *team, RegionCode code, void *data);

#endif
