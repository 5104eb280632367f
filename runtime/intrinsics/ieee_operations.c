// The operations of IEEE_ARITHMETIC that are not compiled inline.
#include <fenv.h>
#include <math.h>
#include <stdbool.h>

#include "core/runtime.h"

#define REAL double
#define LIBM(name) name
#define NAME(name) name##_double
#include "intrinsics/ieee_operations.h"

#define REAL JfFloat128
#define LIBM(name) name##f128
#define NAME(name) name##_quad
#include "intrinsics/ieee_operations.h"
