package org.jflang.shared.runtime

# The constants of runtime/modules/ieee_*.F90 hold the codes of the first three enums.

enum IeeeFlag exported "an exception" { OVERFLOW, DIVIDE_BY_ZERO, INVALID, UNDERFLOW, INEXACT, DENORMAL }
enum IeeeRounding exported "a rounding mode" { NEAREST, TO_ZERO, UP, DOWN, AWAY, OTHER }
enum IeeeClass exported "a class of values; each negative one follows its positive one" {
  OTHER_VALUE, SIGNALING_NAN, QUIET_NAN, POSITIVE_ZERO, NEGATIVE_ZERO, POSITIVE_SUBNORMAL, NEGATIVE_SUBNORMAL
  POSITIVE_NORMAL, NEGATIVE_NORMAL, POSITIVE_INF, NEGATIVE_INF
}

enum IeeeSetting exported "a part of the floating-point status" { FLAG, HALTING, ROUNDING, GRADUAL_UNDERFLOW }
enum IeeeStatus exported "the size of IEEE_STATUS_TYPE and IEEE_MODES_TYPE" { BYTES = 32 }

entry ieee_get "a setting: 0 or 1, or an IeeeRounding. Only FLAG and HALTING look at `flag`" (setting: IeeeSetting, flag: IeeeFlag) -> i32
entry ieee_set "changes a setting; no exception halts here" (setting: IeeeSetting, flag: IeeeFlag, value: i32)
entry ieee_save "stores all flags and modes" (status: ptr)
entry ieee_restore "sets the saved modes and, unless `flags` is 0, the flags" (status: ptr, flags: i32)
entry ieee_enter "on entry to a procedure: saves the status, and lowers the flags" (status: ptr)
entry ieee_leave "on return: restores the modes, and raises the caller's flags again" (status: ptr)

enum IeeeOperation exported "the operations that are not compiled inline; a comparison gives 0 or 1" {
  LOGB, REM, RINT, RINT_BY_MODE "y is an IeeeRounding", NEXT_UP "y is the kind", NEXT_DOWN
  MAX "from here, bit 0 of the distance means MAG, bit 1 NUM and bit 2 MIN", MAX_MAG, MAX_NUM, MAX_NUM_MAG, MIN, MIN_MAG, MIN_NUM, MIN_NUM_MAG
  QUIET_EQ, QUIET_NE, QUIET_LT, QUIET_LE, QUIET_GT, QUIET_GE
  SIGNALING_EQ, SIGNALING_NE, SIGNALING_LT, SIGNALING_LE, SIGNALING_GT, SIGNALING_GE
}

entry ieee_double "an operation on kinds 4 and 8" (operation: IeeeOperation, x: f64, y: f64) -> f64
entry ieee_quad "the same for kinds 10 and 16" (operation: IeeeOperation, x: f128, y: f128) -> f128
