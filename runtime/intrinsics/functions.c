// The mathematical functions that libm lacks.
#include <math.h>

#include "core/runtime.h"

#define REAL double
#define WIDE long double
#define LIBM(name) name##l
#define NAME(name) name##_double
#include "intrinsics/functions.h"

#define REAL JfFloat128
#define WIDE JfFloat128
#define LIBM(name) name##f128
#define NAME(name) name##_quad
#include "intrinsics/functions.h"
