// Trigonometry in degrees and half turns, for kinds 4 and 8. A table gives the function at a nearby
// point. The step from there has an exact leading term, so that only the last addition rounds much.
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>

#include "intrinsics/pairs.h"
#include "intrinsics/wide_functions.h"

enum { DEGREES = 180, QUARTER_STEPS = 128, HALF_STEPS = 2 * QUARTER_STEPS, TANGENT_STEPS = 64 };

// The tables for one unit of angles.
typedef struct {
  atomic_bool is_known;
  double step, steps_in_unit, radians;
  Pair units_in_radian;
  struct {
    Pair value, slope;
  } sines[QUARTER_STEPS + 1];
  Pair arctangents[4][TANGENT_STEPS + 1];  // for each octant of the upper half plane
} AngleUnit;

__attribute__((noinline)) static void fill_tables(AngleUnit *unit, int32_t half_turn) {
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  pthread_mutex_lock(&lock);
  if (!unit->is_known) {
    long double radians = M_PIl / half_turn;
    unit->step = (double)half_turn / HALF_STEPS;
    unit->steps_in_unit = 1 / unit->step;
    unit->radians = (double)radians;
    unit->units_in_radian = jf_headed_pair_of(half_turn / M_PIl);
    for (int i = 0; i <= QUARTER_STEPS; i++) {
      long double sine = sinl(M_PIl * i / HALF_STEPS);
      unit->sines[i].value = jf_pair_of(sine);
      unit->sines[QUARTER_STEPS - i].slope = jf_headed_pair_of(sine * radians);
    }
    for (int i = 0; i <= TANGENT_STEPS; i++) {
      long double turns = atanl((long double)i / TANGENT_STEPS) / M_PIl;
      const long double octants[] = {turns, 0.5L - turns, 0.5L + turns, 1 - turns};
      for (size_t octant = 0; octant < JF_COUNT(octants); octant++) {
        unit->arctangents[octant][i] = jf_pair_of(octants[octant] * half_turn);
      }
    }
    unit->is_known = true;
  }
  pthread_mutex_unlock(&lock);
}

// No power that is computed of such a number overflows or vanishes, and counts of steps are exact.
static inline bool is_ordinary(double x) {
  return isgreater(fabs(x), 0x1p-80) && isless(fabs(x), 0x1p36);
}

// The sine, or a number of quarter turns later.
static inline Pair sine(const AngleUnit *unit, double angle, unsigned quarters) {
  int64_t steps = (int64_t)(angle * unit->steps_in_unit + copysign(0.5, angle));
  double rest = angle - (double)steps * unit->step;
  unsigned quadrant = (unsigned)((uint64_t)steps / QUARTER_STEPS + quarters) % 4;
  unsigned index = (unsigned)((uint64_t)steps % QUARTER_STEPS);
  if (quadrant % 2 == 1) {
    index = QUARTER_STEPS - index;
    rest = -rest;
  }
  if (index == 0 && rest == 0) {
    double zero = quarters == 0 ? copysign(0, angle) : 0;
    return (Pair){zero, zero};
  }
  Pair start = unit->sines[index].value;
  Pair slope = unit->sines[index].slope;
  double square = rest * unit->radians * (rest * unit->radians);
  double even = -1.0 / 2 + square * (1.0 / 24 - square * (1.0 / 720));
  double odd = -1.0 / 6 + square * (1.0 / 120 - square * (1.0 / 5040));
  double small = square * (start.high * even + jf_rounded(slope) * rest * odd);
  Pair value = jf_advanced(start, slope, jf_head(rest), rest - jf_head(rest), small);
  return quadrant < 2 ? value : (Pair){-value.high, -value.low};
}

static inline double ratio(Pair dividend, Pair divisor) {
  return dividend.high == 0 || divisor.high == 0 ? dividend.high / divisor.high
                                                 : jf_rounded(jf_quotient(dividend, divisor));
}

// ATAN2 of a point that lies so far above the axis, and so far to its left or right.
static inline __attribute__((always_inline)) double arctangent(const AngleUnit *unit, Pair up,
                                                               Pair aside, bool is_left) {
  bool is_steep = up.high > aside.high;
  Pair less = is_steep ? aside : up;
  Pair more = is_steep ? up : aside;
  int index = (int)(less.high * TANGENT_STEPS / more.high + 0.5);
  double slope = (double)index / TANGENT_STEPS;
  double less_head = jf_head(less.high);
  double more_head = jf_head(more.high);
  Pair across = {less.high - slope * more_head,
                 less.low - slope * (more.high - more_head + more.low)};
  Pair along = jf_exact_sum(more.high, slope * less_head);
  along.low += more.low + slope * (less.high - less_head + less.low);
  Pair rest = jf_quotient(across, along);
  if (is_steep != is_left) {
    rest = (Pair){-rest.high, -rest.low};
  }
  double square = jf_rounded(rest) * jf_rounded(rest);
  double small =
      jf_rounded(unit->units_in_radian) * jf_rounded(rest) * square *
      (-1.0 / 3 + square * (1.0 / 5) + square * square * (-1.0 / 7 + square * (1.0 / 9)));
  Pair start = unit->arctangents[is_left ? 3 - is_steep : is_steep][index];
  return jf_rounded(jf_advanced(start, unit->units_in_radian, rest.high, rest.low, small));
}

static inline Pair size_of(double x) { return (Pair){fabs(x), 0}; }

// ASIN or ACOS.
__attribute__((noinline)) static double from_side(const AngleUnit *unit, double side,
                                                  bool is_sine) {
  Pair below = jf_exact_sum(1, -fabs(side));
  Pair above = jf_exact_sum(1, fabs(side));
  double below_head = jf_head(below.high);
  double above_head = jf_head(above.high);
  double root = sqrt(below.high * above.high);
  Pair other = {jf_head(root), 0};
  double excess = below_head * above_head - other.high * other.high +
                  (below_head * (above.high - above_head + above.low) +
                   (below.high - below_head + below.low) * above.high);
  other.low = excess / (root + other.high);
  return is_sine ? copysign(arctangent(unit, size_of(side), other, false), side)
                 : arctangent(unit, other, size_of(side), side < 0);
}

// For kind 4, a double has digits to spare.
static inline double short_sine(double angle, unsigned quarters, int32_t half_turn) {
  double quarter = half_turn * 0.5;
  double scale = half_turn == DEGREES ? 2.0 / DEGREES : 2;
  int64_t turns = (int64_t)(angle * scale + copysign(0.5, angle));
  double rest = (angle - (double)turns * quarter) * (scale * M_PI_2);
  unsigned quadrant = (unsigned)((uint64_t)turns + quarters) % 4;
  double s = rest * rest;
  double s2 = s * s;
  double value = 0;
  if (quadrant % 2 == 1) {
    value = 1 - s * (1.0 / 2) + s2 * (1.0 / 24 - s * (1.0 / 720)) +
            s2 * s2 * (1.0 / 40320 - s * (1.0 / 3628800) + s2 * (1.0 / 479001600));
  } else if (rest != 0) {
    value = rest * (1 - s * (1.0 / 6) + s2 * (1.0 / 120 - s * (1.0 / 5040)) +
                    s2 * s2 * (1.0 / 362880 - s * (1.0 / 39916800)));
  } else {
    return quarters == 0 ? copysign(0, angle) : 0;
  }
  return quadrant < 2 ? value : -value;
}

float _jf_angle_single(JfAngleFunction function, float argument, float x, int32_t half_turn) {
  double units_in_radian = half_turn * M_1_PI;
  switch (is_ordinary(argument) ? function : JF_ANGLE_FUNCTION_ATAN2) {
    case JF_ANGLE_FUNCTION_SIN:
      return (float)short_sine(argument, 0, half_turn);
    case JF_ANGLE_FUNCTION_COS:
      return (float)short_sine(argument, 1, half_turn);
    case JF_ANGLE_FUNCTION_TAN:
      return (float)(short_sine(argument, 0, half_turn) / short_sine(argument, 1, half_turn));
    case JF_ANGLE_FUNCTION_ASIN:
      return (float)(asin((double)argument) * units_in_radian);
    case JF_ANGLE_FUNCTION_ACOS:
      return (float)(acos((double)argument) * units_in_radian);
    default:
      return (float)_jf_angle_double(function, argument, x, half_turn);
  }
}

double _jf_angle_double(JfAngleFunction function, double argument, double x, int32_t half_turn) {
  static AngleUnit units[2];
  bool needs_fraction = function == JF_ANGLE_FUNCTION_ASIN || function == JF_ANGLE_FUNCTION_ACOS;
  if (!is_ordinary(argument) || (needs_fraction && fabs(argument) >= 1) ||
      (function == JF_ANGLE_FUNCTION_ATAN2 && !is_ordinary(x))) {
    return jf_wide_angle(function, argument, x, half_turn);
  }
  AngleUnit *unit = &units[half_turn == DEGREES];
  if (!atomic_load_explicit(&unit->is_known, memory_order_acquire)) {
    fill_tables(unit, half_turn);
  }
  switch (function) {
    case JF_ANGLE_FUNCTION_SIN:
      return jf_rounded(sine(unit, argument, 0));
    case JF_ANGLE_FUNCTION_COS:
      return jf_rounded(sine(unit, argument, 1));
    case JF_ANGLE_FUNCTION_TAN:
      return ratio(sine(unit, argument, 0), sine(unit, argument, 1));
    case JF_ANGLE_FUNCTION_COTAN:
      return ratio(sine(unit, argument, 1), sine(unit, argument, 0));
    case JF_ANGLE_FUNCTION_ASIN:
    case JF_ANGLE_FUNCTION_ACOS:
      return from_side(unit, argument, function == JF_ANGLE_FUNCTION_ASIN);
    default:
      return copysign(arctangent(unit, size_of(argument), size_of(x), x < 0), argument);
  }
}
