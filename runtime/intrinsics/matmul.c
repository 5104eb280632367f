// MATMUL of large operands, with kernels for each type and each width of vector.
#include <string.h>

#include "core/types.h"

// A tile of the result stays in registers, and a block of the left matrix in the second cache.
enum { TILE_COLUMNS = 6, BLOCK_DEPTH = 256, BLOCK_COLUMN_BYTES = 1024, CACHE_LINE = 64 };

// A product with fewer rows or columns does not repay the packing of its left matrix.
enum { LEAST_BLOCKED_ROWS = 4, LEAST_BLOCKED_COLUMNS = 3 };

// The steps to the next row and to the next column are in bytes.
typedef struct {
  const char *first;
  ptrdiff_t down, across;
} Matrix;

typedef struct {
  ptrdiff_t rows, inner, columns;
} Sizes;

static inline ptrdiff_t least(ptrdiff_t a, ptrdiff_t b) { return a < b ? a : b; }

static inline const char *element(Matrix matrix, ptrdiff_t row, ptrdiff_t column) {
  return matrix.first + row * matrix.down + column * matrix.across;
}

static inline Matrix starting_at(Matrix matrix, ptrdiff_t row, ptrdiff_t column) {
  return (Matrix){element(matrix, row, column), matrix.down, matrix.across};
}

static inline Matrix transposed(Matrix matrix) {
  return (Matrix){matrix.first, matrix.across, matrix.down};
}

// Adds a product to the result.
typedef void Kernel(void *result, Matrix left, Matrix right, Sizes sizes);

// For kinds 4 and 8 of each JfProductNumbers.
typedef Kernel *const Kernels[3][2];

#define JOIN(name, suffix) JOIN_EXPANDED(name, suffix)
#define JOIN_EXPANDED(name, suffix) name##_##suffix

#define TARGET
#define VECTOR_BYTES 16
#include "intrinsics/matmul_kernels.h"

#ifdef __x86_64__
#define TARGET __attribute__((target("avx2,fma")))
#define VECTOR_BYTES 32
#include "intrinsics/matmul_kernels.h"

#define TARGET __attribute__((target("avx512f,avx512dq,fma")))
#define VECTOR_BYTES 64
#include "intrinsics/matmul_kernels.h"
#endif

static const Kernels *widest_kernels(void) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx512dq")) {
    return &kernels_64;
  }
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
    return &kernels_32;
  }
#endif
  return &kernels_16;
}

void _jf_matmul_of(void *result, void *left, ptrdiff_t left_down, ptrdiff_t left_across,
                   void *right, ptrdiff_t right_down, ptrdiff_t right_across, ptrdiff_t rows,
                   ptrdiff_t inner, ptrdiff_t columns, int32_t kind, JfProductNumbers numbers) {
  Kernel *kernel = (*widest_kernels())[numbers][kind == 8];
  Matrix one = {left, left_down, left_across};
  Matrix other = {right, right_down, right_across};
  if (rows == 1) {
    kernel(result, transposed(other), transposed(one), (Sizes){columns, inner, rows});
  } else {
    kernel(result, one, other, (Sizes){rows, inner, columns});
  }
}

void _jf_matmul(void *result, void *left, ptrdiff_t left_down, ptrdiff_t left_across, void *right,
                ptrdiff_t right_down, ptrdiff_t right_across, ptrdiff_t rows, ptrdiff_t inner,
                ptrdiff_t columns, int32_t kind) {
  _jf_matmul_of(result, left, left_down, left_across, right, right_down, right_across, rows, inner,
                columns, kind, JF_PRODUCT_NUMBERS_REAL);
}
