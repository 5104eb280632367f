// Mathematics on vectors of 256 bits. Only code that was compiled for such vectors calls it.
#ifdef __AVX2__
#define BITS 256
#define NAME(stem) stem##_256
#define INTRINSIC(stem) _mm256_##stem
#define UNLESS_AT_MOST(a, b) _mm256_movemask_pd(_mm256_cmp_pd(a, b, _CMP_NLE_UQ))
#define JOIN(lower, upper) _mm256_set_m128(upper, lower)
#include "intrinsics/vector_math.h"
#endif
