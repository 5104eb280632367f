// This folder holds the routines of omp_lib that libomp lacks, or has only in a form for C. They
// are in both libflangrti and libompstub, and so need only these routines, which both sides have.
#ifndef JFLANG_OMPLIB_OMPLIB_H
#define JFLANG_OMPLIB_OMPLIB_H

#include "openmp/libomp.h"

enum { OMP_INITIAL_DEVICE = -1 };

typedef struct {
  int32_t key;
  uintptr_t value;
} AllocatorTrait;

#pragma GCC visibility push(default)
int omp_get_initial_device(void);
int omp_get_place_num_procs(int place);
void omp_get_place_proc_ids(int place, int32_t *ids);
int omp_get_partition_num_places(void);
void omp_get_partition_place_nums(int32_t *places);
int omp_pause_resource(int kind, int device);
int omp_control_tool(int command, int modifier, void *argument);
uintptr_t omp_init_allocator(uintptr_t space, int count, const AllocatorTrait *traits);
#pragma GCC visibility pop

#endif
