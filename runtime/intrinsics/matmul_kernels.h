// The kernels for one width of vector. The includer defines VECTOR_BYTES and TARGET.

// Integers are unsigned, so that they wrap round.
#define NAME JOIN(integer_4, VECTOR_BYTES)
#define NUMBER uint32_t
#define PARTS 1
#include "intrinsics/matmul_kernel.h"

#define NAME JOIN(integer_8, VECTOR_BYTES)
#define NUMBER uint64_t
#define PARTS 1
#include "intrinsics/matmul_kernel.h"

#define NAME JOIN(real_4, VECTOR_BYTES)
#define NUMBER float
#define PARTS 1
#include "intrinsics/matmul_kernel.h"

#define NAME JOIN(real_8, VECTOR_BYTES)
#define NUMBER double
#define PARTS 1
#include "intrinsics/matmul_kernel.h"

#define NAME JOIN(complex_4, VECTOR_BYTES)
#define NUMBER float
#define PARTS 2
#include "intrinsics/matmul_kernel.h"

#define NAME JOIN(complex_8, VECTOR_BYTES)
#define NUMBER double
#define PARTS 2
#include "intrinsics/matmul_kernel.h"

static const Kernels JOIN(kernels, VECTOR_BYTES) = {
    [JF_PRODUCT_NUMBERS_INTEGER] = {JOIN(integer_4, VECTOR_BYTES), JOIN(integer_8, VECTOR_BYTES)},
    [JF_PRODUCT_NUMBERS_REAL] = {JOIN(real_4, VECTOR_BYTES), JOIN(real_8, VECTOR_BYTES)},
    [JF_PRODUCT_NUMBERS_COMPLEX] = {JOIN(complex_4, VECTOR_BYTES), JOIN(complex_8, VECTOR_BYTES)},
};

#undef TARGET
#undef VECTOR_BYTES
