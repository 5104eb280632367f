// The mathematical functions that libm lacks, for one precision. The includer defines REAL, the
// type of arguments; WIDE, in which they are worked out; LIBM(name), WIDE's function or constant
// of that name; OWN_LIBM(name), REAL's; and NAME(name), which adds the precision to a name.

// NOLINTBEGIN(readability-redundant-casting): REAL is WIDE only for the widest kind

// The sine, or a number of quarter turns later. Reduction is exact, and so are right angles.
static WIDE NAME(sine)(WIDE angle, int quarters, WIDE half_turn) {
  int turns = 0;
  WIDE rest = LIBM(remquo)(angle, half_turn / 2, &turns) * (LIBM(M_PI) / half_turn);
  unsigned quadrant = (unsigned)(turns + quarters) % 4;
  WIDE value = quadrant % 2 == 0 ? LIBM(sin)(rest) : LIBM(cos)(rest);
  if (value == 0) {
    return quarters == 0 ? LIBM(copysign)(0, angle) : 0;
  }
  return quadrant < 2 ? value : -value;
}

static REAL NAME(angle)(JfAngleFunction function, REAL argument, REAL x, int32_t half_turn) {
  switch (function) {
    case JF_ANGLE_FUNCTION_SIN:
      return (REAL)NAME(sine)(argument, 0, half_turn);
    case JF_ANGLE_FUNCTION_COS:
      return (REAL)NAME(sine)(argument, 1, half_turn);
    case JF_ANGLE_FUNCTION_TAN:
      return (REAL)(NAME(sine)(argument, 0, half_turn) / NAME(sine)(argument, 1, half_turn));
    case JF_ANGLE_FUNCTION_COTAN:
      return (REAL)(NAME(sine)(argument, 1, half_turn) / NAME(sine)(argument, 0, half_turn));
    case JF_ANGLE_FUNCTION_ASIN:
      return (REAL)(LIBM(asin)(argument) / LIBM(M_PI) * half_turn);
    case JF_ANGLE_FUNCTION_ACOS:
      return (REAL)(LIBM(acos)(argument) / LIBM(M_PI) * half_turn);
    default:
      return (REAL)(LIBM(atan2)(argument, x) / LIBM(M_PI) * half_turn);
  }
}

static REAL NAME(erfc_scaled)(REAL argument) {
  // From here on the asymptotic series reaches full precision within so many terms.
  enum { LARGE = 12, TERMS = 60 };
  WIDE x = argument;
  if (x < LARGE) {
    WIDE square = x * x;
    WIDE lost = x < -LARGE * LARGE ? 0 : LIBM(fma)(x, x, -square);
    return (REAL)(LIBM(exp)(square) * (1 + lost) * LIBM(erfc)(x));
  }
  WIDE ratio = 1 / x / x / 2;
  WIDE sum = 1;
  for (int term = TERMS; term > 0; term--) {
    sum = 1 - (2 * term - 1) * ratio * sum;
  }
  return (REAL)(sum * LIBM(M_2_SQRTPI) / 2 / x);
}

// Going up in order is stable for Y, and for J while the order is at most the argument.
static WIDE NAME(recur_upward)(REAL *values, int64_t first, int64_t last, WIDE x, WIDE value,
                               WIDE above) {
  WIDE step = 2 / x;
  for (int64_t order = 0;; order++) {
    if (order >= first) {
      values[order - first] = (REAL)value;
    }
    if (order == last) {
      return value;
    }
    WIDE next = isinf(above) ? above : (WIDE)(order + 1) * step * above - value;
    value = above;
    above = next;
  }
}

// Miller's method: from an order so high that the start does not matter, down to `known`, whose
// value is given. Gives false if the values span too great a range.
static bool NAME(recur_downward)(REAL *values, int64_t first, int64_t last, WIDE x, int64_t known,
                                 WIDE known_value) {
  // The start's share in the result falls as the square of this growth.
  const double enough = sizeof(REAL) > sizeof(int64_t) ? 0x1p64 : 0x1p36;
  const WIDE limit = (WIDE)LDBL_MAX / 0x1p200;
  double rough_step = 2 / fabs((double)x);
  int64_t start = last;
  for (double below = 0, growth = 1; growth < enough; start++) {
    double above = (double)start * rough_step * growth - below;
    below = growth;
    growth = above;
  }
  WIDE step = 2 / x;
  WIDE above = 0;
  WIDE value = 1;
  WIDE at_last[2] = {0};
  for (int64_t order = start; order > known; order--) {
    if (order == last) {
      at_last[0] = value;
      at_last[1] = above;
    }
    WIDE below = (WIDE)order * step * value - above;
    above = value;
    value = below;
    if (value > limit || value < -limit) {
      return false;
    }
  }
  WIDE scale = known_value / value;
  value = at_last[0] * scale;
  above = at_last[1] * scale;
  for (int64_t order = last; order > known && order >= first; order--) {
    values[order - first] = (REAL)value;
    WIDE below = (WIDE)order * step * value - above;
    above = value;
    value = below;
  }
  return true;
}

static bool NAME(bessel_by_recurrence)(REAL *values, int64_t first, int64_t last, REAL x,
                                       bool second_kind) {
  WIDE size = x < 0 ? -x : x;
  if (!isgreater(size, 0x1p-100) || !isless(size, 0x1p100) || (second_kind && x < 0) || first < 0) {
    return false;
  }
  if (second_kind) {
    NAME(recur_upward)(values, first, last, x, OWN_LIBM(y0)(x), OWN_LIBM(y1)(x));
    return true;
  }
  // J of this order is far from its zeros.
  int64_t turn = size < (WIDE)last ? (int64_t)(double)size : last;
  WIDE value = NAME(recur_upward)(values, first, turn, x, OWN_LIBM(j0)(x), OWN_LIBM(j1)(x));
  return turn == last || NAME(recur_downward)(values, first, last, x, turn, value);
}

void NAME(_jf_bessel_range)(void *result, int32_t first, ptrdiff_t count, REAL x,
                            int32_t second_kind) {
  REAL *values = result;
  if (count > 1 && NAME(bessel_by_recurrence)(values, first, first + count - 1, x, second_kind)) {
    return;
  }
  for (int i = 0; i < count; i++) {
    values[i] = second_kind ? OWN_LIBM(yn)(first + i, x) : OWN_LIBM(jn)(first + i, x);
  }
}

// NOLINTEND(readability-redundant-casting)

#undef REAL
#undef WIDE
#undef LIBM
#undef OWN_LIBM
#undef NAME
