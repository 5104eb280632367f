// Mathematics on vectors of 512 bits. Only code that was compiled for such vectors calls it.
#ifdef __AVX512F__
#define BITS 512
#define NAME(stem) stem##_512
#define INTRINSIC(stem) _mm512_##stem
#define UNLESS_AT_MOST(a, b) _mm512_cmp_pd_mask(a, b, _CMP_NLE_UQ)
#define JOIN(lower, upper) \
  ((__m512)_mm512_insertf64x4(_mm512_castpd256_pd512((__m256d)(lower)), (__m256d)(upper), 1))
#include "intrinsics/vector_math.h"
#endif
