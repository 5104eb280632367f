#include <complex.h>
#include <stdint.h>

typedef struct {
  int count;
  float weight;
  double mass;
} Mixed;

typedef struct {
  int64_t words[5];
} Large;

Large reversed(Large block);

float complex rotate(float complex z) { return z * I; }

double complex conjugate_(const double complex *z) { return conj(*z); }

Mixed after_six(int a, int b, int c, int d, int e, int f, Mixed item, int8_t small) {
  item.count += a + b + c + d + e + f + small;
  return item;
}

int calls_back(void) {
  const Large block = {{1, 2, 3, 4, 5}};
  return (int)((reversed(block).words[0] * 10) + block.words[0]);
}
