// The mathematical functions that libm lacks.
#include <math.h>

#include "core/runtime.h"

#define REAL double
#ifdef __i386__
// Here glibc's remquol takes its quotient from x87 flags, which qemu gets wrong.
#define WIDE JfFloat128
#define LIBM(name) name##f128
#else
#define WIDE long double
#define LIBM(name) name##l
#endif
#define NAME(name) name##_double
#include "intrinsics/functions.h"

#define REAL JfFloat128
#define WIDE JfFloat128
#define LIBM(name) name##f128
#define NAME(name) name##_quad
#include "intrinsics/functions.h"
