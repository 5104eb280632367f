// Holds the runtime's vector functions to the errors that docs/ilm.md states.
#include <float.h>
#include <immintrin.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

__m256d _jf_pow_256(__m256d x, __m256d y);
__m256 _jf_powf_256(__m256 x, __m256 y);
__m256d _jf_tanh_256(__m256d x);

static double between(double low, double high) { return low + (high - low) * drand48(); }

// Keeps the greatest error, in units of the last place.
static void note(double *worst, long double found, long double exact, int digits) {
  double error = (double)fabsl(ldexpl(found - exact, digits - 1 - ilogbl(exact)));
  *worst = error <= *worst || isnan(*worst) ? *worst : error;
}

int main(void) {
  double power = 0;
  double single_power = 0;
  double tangent = 0;
  for (int i = 0; i < 500000; i++) {
    // The logarithm is least exact near sqrt(2).
    double x = exp2(i % 2 ? between(0.48, 0.52) : between(-30, 30));
    double y = between(-32, 32);
    note(&power, _jf_pow_256(_mm256_set1_pd(x), _mm256_set1_pd(y))[i % 4], powl(x, y),
         DBL_MANT_DIG);
    float base = (float)exp2(between(-3, 3));
    note(&single_power, _jf_powf_256(_mm256_set1_ps(base), _mm256_set1_ps((float)y))[i % 8],
         pow(base, (float)y), FLT_MANT_DIG);
    double t = copysign(i % 2 ? between(0, 2) : exp2(between(-30, 5)), y);
    note(&tangent, _jf_tanh_256(_mm256_set1_pd(t))[i % 4], tanhl(t), DBL_MANT_DIG);
  }
  printf("pow %.3f, powf %.3f, tanh %.3f\n", power, single_power, tangent);
  return power <= 1.2 && single_power <= 1 && tangent <= 3 ? EXIT_SUCCESS : EXIT_FAILURE;
}
