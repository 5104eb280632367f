// MATMUL by a BLAS routine, whose address the caller gives: the runtime links with no BLAS.
#include <limits.h>

#include "core/types.h"

typedef void Gemm(const char *left_form, const char *right_form, const int *rows,
                  const int *columns, const int *inner, const void *alpha, const void *left,
                  const int *left_leading, const void *right, const int *right_leading,
                  const void *beta, void *result, const int *result_leading,
                  size_t left_form_length, size_t right_form_length);

// A matrix as the BLAS sees it. The form is 0 if it cannot.
typedef struct {
  char form;
  int leading;
} Layout;

static bool is_leading(ptrdiff_t step, ptrdiff_t height, ptrdiff_t bytes) {
  return step % bytes == 0 && step / bytes >= height && step / bytes <= INT_MAX;
}

static Layout layout(ptrdiff_t down, ptrdiff_t across, ptrdiff_t rows, ptrdiff_t columns,
                     ptrdiff_t bytes) {
  if (down == bytes && is_leading(across, rows, bytes)) {
    return (Layout){'N', (int)(across / bytes)};
  }
  if (across == bytes && is_leading(down, columns, bytes)) {
    return (Layout){'T', (int)(down / bytes)};
  }
  return (Layout){0, 0};
}

ptrdiff_t _jf_matmul_by_blas(void *gemm, void *result, void *left, ptrdiff_t left_down,
                             ptrdiff_t left_across, void *right, ptrdiff_t right_down,
                             ptrdiff_t right_across, ptrdiff_t rows, ptrdiff_t inner,
                             ptrdiff_t columns, int32_t kind, ptrdiff_t bytes) {
  Layout one = layout(left_down, left_across, rows, inner, bytes);
  Layout other = layout(right_down, right_across, inner, columns, bytes);
  if (!one.form || !other.form || rows > INT_MAX || inner > INT_MAX || columns > INT_MAX) {
    return 0;
  }
  // Each serves as a real and as a complex number.
  static const float single_one[2] = {1, 0};
  static const double double_one[2] = {1, 0};
  static const double zero[2];
  const void *alpha = kind == 4 ? (const void *)single_one : double_one;
  int m = (int)rows;
  int n = (int)columns;
  int k = (int)inner;
  ((Gemm *)gemm)(&one.form, &other.form, &m, &n, &k, alpha, left, &one.leading, right,
                 &other.leading, zero, result, &m, 1, 1);
  return 1;
}
