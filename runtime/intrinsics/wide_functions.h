// The forms in functions.h that serve every argument of kinds 4 and 8. The entries themselves use
// tables where they can, and are as accurate.
#ifndef JFLANG_INTRINSICS_WIDE_FUNCTIONS_H
#define JFLANG_INTRINSICS_WIDE_FUNCTIONS_H

#include "core/runtime.h"

double jf_wide_angle(JfAngleFunction function, double argument, double x, int32_t half_turn);

double jf_wide_erfc_scaled(double x);

#endif
