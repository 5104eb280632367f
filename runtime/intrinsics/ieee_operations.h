// The includer defines REAL, the type of the operands; LIBM(name), its function of that name; and
// NAME(name), which adds the precision to a name. Every result is exact in the operands' own kind.

static REAL NAME(round_by)(REAL x, int mode) {
  switch (mode) {
    case JF_IEEE_ROUNDING_TO_ZERO:
      return LIBM(trunc)(x);
    case JF_IEEE_ROUNDING_UP:
      return LIBM(ceil)(x);
    case JF_IEEE_ROUNDING_DOWN:
      return LIBM(floor)(x);
    case JF_IEEE_ROUNDING_AWAY:
      return LIBM(round)(x);
    default:
      return LIBM(roundeven)(x);
  }
}

static REAL NAME(next_up)(REAL x, int kind) {
  enum { SINGLE = 4, EXTENDED = 10 };
  if (kind == SINGLE) {
    return nextupf((float)x);
  }
  return kind == EXTENDED ? (REAL)nextupl((long double)x) : LIBM(nextup)(x);
}

// Zeros go by their signs. A NaN wins, unless numbers are preferred.
static REAL NAME(larger)(REAL x, REAL y, bool by_magnitude, bool prefers_numbers, bool reversed) {
  if (isunordered(x, y)) {
    REAL nan = x + y;
    REAL number = isnan(x) ? y : x;
    return prefers_numbers && !isnan(number) ? number : nan;
  }
  bool x_is_larger = x == y ? !signbit(x) : x > y;
  if (by_magnitude && LIBM(fabs)(x) != LIBM(fabs)(y)) {
    x_is_larger = LIBM(fabs)(x) > LIBM(fabs)(y);
  }
  return x_is_larger != reversed ? x : y;
}

static bool NAME(compare)(int quiet_relation, REAL x, REAL y) {
  if (isunordered(x, y)) {
    return quiet_relation == JF_IEEE_OPERATION_QUIET_NE;
  }
  const bool answers[] = {x == y, x != y, x<y, x <= y, x> y, x >= y};
  return answers[quiet_relation - JF_IEEE_OPERATION_QUIET_EQ];
}

REAL NAME(_jf_ieee)(JfIeeeOperation operation, REAL x, REAL y) {
  switch (operation) {
    case JF_IEEE_OPERATION_LOGB:
      return LIBM(logb)(x);
    case JF_IEEE_OPERATION_REM:
      return LIBM(remainder)(x, y);
    case JF_IEEE_OPERATION_RINT:
      return LIBM(rint)(x);
    case JF_IEEE_OPERATION_RINT_BY_MODE:
      return NAME(round_by)(x, (int)y);
    case JF_IEEE_OPERATION_NEXT_UP:
      return NAME(next_up)(x, (int)y);
    case JF_IEEE_OPERATION_NEXT_DOWN:
      return -NAME(next_up)(-x, (int)y);
    default:
      break;
  }
  int code = (int)operation;
  if (code < JF_IEEE_OPERATION_QUIET_EQ) {
    unsigned variant = (unsigned)(code - JF_IEEE_OPERATION_MAX);
    return NAME(larger)(x, y, variant & 1U, variant & 2U, variant & 4U);
  }
  if (code < JF_IEEE_OPERATION_SIGNALING_EQ) {
    return NAME(compare)(code, x, y);
  }
  if (isunordered(x, y)) {
    (void)feraiseexcept(FE_INVALID);
  }
  return NAME(compare)(code - JF_IEEE_OPERATION_SIGNALING_EQ + JF_IEEE_OPERATION_QUIET_EQ, x, y);
}

#undef REAL
#undef LIBM
#undef NAME
