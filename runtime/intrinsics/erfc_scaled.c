// ERFC_SCALED of kinds 4 and 8, by Taylor series about evenly spaced points, and beyond them by the
// asymptotic series. The leading term has twice the precision, so that only the last addition
// rounds much.
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>

#include "intrinsics/pairs.h"
#include "intrinsics/wide_functions.h"

// From FLAT on, fewer points in a unit will do.
enum { LOWEST = -6, FLAT = 8, HIGHEST = 28, DENSE = 64, SPARSE = 16, DEGREE = 10 };

enum { DENSE_POINTS = (FLAT - LOWEST) * DENSE };

// Each is worked out when it is first needed.
typedef struct {
  atomic_bool is_known;
  double rest_of_first;
  double terms[DEGREE + 1];
  Pair slope;
} Series;

static Series table[DENSE_POINTS + (HIGHEST - FLAT) * SPARSE + 1];

// The function satisfies f' = 2xf - 2/sqrt(pi), which gives each term from the two before.
__attribute__((noinline)) static void work_out(Series *series, long double point) {
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  pthread_mutex_lock(&lock);
  if (!series->is_known) {
    long double term = expl(point * point) * erfcl(point);
    long double earlier = -M_2_SQRTPIl / 2;
    series->rest_of_first = jf_pair_of(term).low;
    series->slope = jf_headed_pair_of(2 * (point * term + earlier));
    for (int power = 0; power <= DEGREE; power++) {
      series->terms[power] = (double)term;
      long double next = 2 * (point * term + earlier) / (power + 1);
      earlier = term;
      term = next;
    }
    series->is_known = true;
  }
  pthread_mutex_unlock(&lock);
}

static inline __attribute__((always_inline)) double by_table(double x, Series *first, int start,
                                                             int density) {
  int index = (int)(x * density + (0.5 - start * density));
  double point = (double)(index + start * density) / density;
  Series *series = first + index;
  if (!atomic_load_explicit(&series->is_known, memory_order_acquire)) {
    work_out(series, point);
  }
  const double *c = series->terms;
  double t = x - point;
  double t2 = t * t;
  double t4 = t2 * t2;
  double higher = c[2] + t * c[3] + t2 * (c[4] + t * c[5]) + t4 * (c[6] + t * c[7]);
  if (x < 0) {
    // Here the function is steep, and the terms fall more slowly.
    higher += t4 * t2 * (c[8] + t * c[9] + t2 * c[10]);
    Pair start = {c[0], series->rest_of_first};
    return jf_rounded(jf_advanced(start, series->slope, jf_head(t), t - jf_head(t), t2 * higher));
  }
  return c[0] + (t * c[1] + (series->rest_of_first + t2 * higher));
}

static inline double asymptotically(double x) {
  const Pair scale = jf_pair_of(M_2_SQRTPIl / 2);
  double inverse = 1 / x;
  double r = -0.5 * inverse * inverse;
  double r2 = r * r;
  double r4 = r2 * r2;
  // The factors are products of the odd numbers.
  double tail =
      r + r2 * (3 + 15 * r + r2 * (105 + 945 * r) + r4 * (10395 + 135135 * r + r2 * 2027025));
  double first = jf_head(scale.high * inverse);
  double rest = scale.high - first * jf_head(x) - first * (x - jf_head(x)) + scale.low;
  return first + (rest + scale.high * tail) * inverse;
}

double _jf_erfc_scaled_double(double x) {
  // The usual arguments are spared the other tests.
  if (isgreaterequal(x, 0x1p-60) && x < HIGHEST) {
    return x < FLAT ? by_table(x, table, LOWEST, DENSE)
                    : by_table(x, table + DENSE_POINTS, FLAT, SPARSE);
  }
  // No power that is computed may vanish.
  if (!isgreater(x, LOWEST) || x > 0x1p30 || (fabs(x) < 0x1p-60 && x != 0)) {
    return jf_wide_erfc_scaled(x);
  }
  return x < FLAT ? by_table(x, table, LOWEST, DENSE) : asymptotically(x);
}
