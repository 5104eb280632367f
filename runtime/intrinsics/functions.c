// The mathematical functions that libm lacks.
#include <float.h>
#include <math.h>

#include "intrinsics/wide_functions.h"

#define REAL double
#ifdef __i386__
// Here glibc's remquol takes its quotient from x87 flags, which qemu gets wrong.
#define WIDE JfFloat128
#define LIBM(name) name##f128
#else
#define WIDE long double
#define LIBM(name) name##l
#endif
#define OWN_LIBM(name) name
#define NAME(name) name##_double
#include "intrinsics/functions.h"

#define REAL JfFloat128
#define WIDE JfFloat128
#define LIBM(name) name##f128
#define OWN_LIBM(name) name##f128
#define NAME(name) name##_quad
#include "intrinsics/functions.h"

double jf_wide_angle(JfAngleFunction function, double argument, double x, int32_t half_turn) {
  return angle_double(function, argument, x, half_turn);
}

JfFloat128 _jf_angle_quad(JfAngleFunction function, JfFloat128 argument, JfFloat128 x,
                          int32_t half_turn) {
  return angle_quad(function, argument, x, half_turn);
}

double jf_wide_erfc_scaled(double x) { return erfc_scaled_double(x); }

JfFloat128 _jf_erfc_scaled_quad(JfFloat128 x) { return erfc_scaled_quad(x); }
