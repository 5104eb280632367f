// Loops with ORDERED(n).
#include "openmp/libomp.h"

void _jf_omp_doacross_begin(const int64_t *limits, int32_t depth) {
  __kmpc_doacross_init(JF_OMP_HERE, depth, limits);
}

void _jf_omp_doacross_wait(const int64_t *indices) { __kmpc_doacross_wait(JF_OMP_HERE, indices); }

void _jf_omp_doacross_post(const int64_t *indices) { __kmpc_doacross_post(JF_OMP_HERE, indices); }

void _jf_omp_doacross_end(void) { __kmpc_doacross_fini(JF_OMP_HERE); }
