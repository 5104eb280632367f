// The mathematical functions that libm lacks, for one precision. The includer defines REAL, the
// type of arguments; WIDE, in which they are worked out; LIBM(name), WIDE's function or constant
// of that name; and NAME(name), which adds the precision to a name.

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

REAL NAME(_jf_angle)(JfAngleFunction function, REAL argument, REAL x, int32_t half_turn) {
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

REAL NAME(_jf_erfc_scaled)(REAL argument) {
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

// NOLINTEND(readability-redundant-casting)

#undef REAL
#undef WIDE
#undef LIBM
#undef NAME
