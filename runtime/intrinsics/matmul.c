// MATMUL of large real matrices, with a kernel for each width of vector.
#include <string.h>

#include "core/types.h"

// A tile of the result stays in registers, and a block of the left matrix in the second cache.
enum { TILE_COLUMNS = 6, BLOCK_DEPTH = 256, BLOCK_COLUMN_BYTES = 1024, CACHE_LINE = 64 };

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

#define TARGET
#define VECTOR_BYTES 16
#define NAME single_128
#define REAL float
#include "intrinsics/matmul_kernel.h"
#define NAME double_128
#define REAL double
#include "intrinsics/matmul_kernel.h"
#undef TARGET
#undef VECTOR_BYTES

#ifdef __x86_64__
#define TARGET __attribute__((target("avx2,fma")))
#define VECTOR_BYTES 32
#define NAME single_256
#define REAL float
#include "intrinsics/matmul_kernel.h"
#define NAME double_256
#define REAL double
#include "intrinsics/matmul_kernel.h"
#undef TARGET
#undef VECTOR_BYTES

#define TARGET __attribute__((target("avx512f,fma")))
#define VECTOR_BYTES 64
#define NAME single_512
#define REAL float
#include "intrinsics/matmul_kernel.h"
#define NAME double_512
#define REAL double
#include "intrinsics/matmul_kernel.h"

#define WIDEST(type)                                                              \
  (__builtin_cpu_supports("avx512f")                                 ? type##_512 \
   : __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") ? type##_256 \
                                                                     : type##_128)
#else
#define WIDEST(type) type##_128
#endif

void _jf_matmul(void *result, void *left, ptrdiff_t left_down, ptrdiff_t left_across, void *right,
                ptrdiff_t right_down, ptrdiff_t right_across, ptrdiff_t rows, ptrdiff_t inner,
                ptrdiff_t columns, int32_t kind) {
  Matrix one = {left, left_down, left_across};
  Matrix other = {right, right_down, right_across};
  Sizes sizes = {rows, inner, columns};
  char *storage =
      _jf_allocate(least(inner, BLOCK_DEPTH) * BLOCK_COLUMN_BYTES + CACHE_LINE, NULL, 0);
  char *workspace = storage + -(uintptr_t)storage % CACHE_LINE;
  if (kind == 4) {
    WIDEST(single)(result, one, other, sizes, workspace);
  } else {
    WIDEST(double)(result, one, other, sizes, workspace);
  }
  _jf_free(storage);
}
