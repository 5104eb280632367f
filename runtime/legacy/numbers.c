// 3F routines for mathematics, machine constants and random numbers.
#include <float.h>
#include <math.h>
#include <stdatomic.h>

#include "core/types.h"
#include "legacy/legacy.h"

#define UNARY(name, function)                                     \
  JF_3F float name##_(const float *x) { return function##f(*x); } \
  JF_3F double d##name##_(const double *x) { return function(*x); }

UNARY(besj0, j0)
UNARY(besj1, j1)
UNARY(besy0, y0)
UNARY(besy1, y1)
UNARY(erf, erf)
UNARY(erfc, erfc)

JF_3F float besjn_(const int32_t *order, const float *x) { return jnf(*order, *x); }

JF_3F float besyn_(const int32_t *order, const float *x) { return ynf(*order, *x); }

JF_3F double dbesjn_(const int32_t *order, const double *x) { return jn(*order, *x); }

JF_3F double dbesyn_(const int32_t *order, const double *x) { return yn(*order, *x); }

JF_3F float flmin_(void) { return FLT_MIN; }

JF_3F float flmax_(void) { return FLT_MAX; }

JF_3F float ffrac_(void) { return FLT_EPSILON; }

JF_3F double dflmin_(void) { return DBL_MIN; }

JF_3F double dflmax_(void) { return DBL_MAX; }

JF_3F double dffrac_(void) { return DBL_EPSILON; }

JF_3F int32_t inmax_(void) { return INT32_MAX; }

JF_3F int32_t isnanf_(const float *x) { return jf_logical_result(isnan(*x)); }

JF_3F int32_t isnand_(const double *x) { return jf_logical_result(isnan(*x)); }

JF_3F int32_t isinff_(const float *x) { return jf_logical_result(isinf(*x)); }

JF_3F int32_t isinfd_(const double *x) { return jf_logical_result(isinf(*x)); }

JF_3F int32_t long_(const int16_t *value) { return *value; }

JF_3F int16_t short_(const int32_t *value) { return (int16_t)*value; }

// All the generators share one sequence, SplitMix64's, which threads can advance without a lock.
static _Atomic uint64_t random_state;

// A `flag` other than 0 restarts the sequence, with the flag as its seed.
static uint64_t random_bits(int32_t flag) {
  static const uint64_t step = UINT64_C(0x9E3779B97F4A7C15);
  if (flag != 0) {
    random_state = (uint64_t)flag;
  }
  uint64_t bits = atomic_fetch_add(&random_state, step) + step;
  bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
  bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
  return bits ^ bits >> 31;
}

static double random_double(int32_t flag) { return (double)(random_bits(flag) >> 11) * 0x1p-53; }

JF_3F void srand_(const int32_t *seed) { random_state = (uint64_t)*seed; }

JF_3F int32_t irand_(void) { return (int32_t)(random_bits(0) >> 33); }

JF_3F int32_t irandm_(const int32_t *flag) { return (int32_t)(random_bits(*flag) >> 33); }

// RAND is DOUBLE PRECISION in programs for Classic Flang, and REAL in those for gfortran. Either
// result lies in the same register, so the low half of the double is made a REAL of the same value.
JF_3F double rand_(void) {
  float single = (float)(random_bits(0) >> 40) * 0x1p-24F;
  uint64_t high = JF_LOAD_AS(uint64_t, &(double){single}) & ~(uint64_t)UINT32_MAX;
  return JF_LOAD_AS(double, &(uint64_t){high | JF_LOAD_AS(uint32_t, &single)});
}

JF_3F float random_(const int32_t *flag) { return (float)(random_bits(*flag) >> 40) * 0x1p-24F; }

JF_3F double drand_(const int32_t *flag) { return random_double(*flag); }

JF_3F double drandm_(const int32_t *flag) { return random_double(*flag); }
