// Storage from OpenMP's allocators. A handle of 0 stands for the default one.
#include <stdlib.h>

#include "openmp/libomp.h"

// NOLINTBEGIN(bugprone-reserved-identifier)
#pragma GCC visibility push(default)
void *__kmpc_aligned_alloc(int32_t, size_t alignment, size_t bytes, ptrdiff_t allocator);
void __kmpc_free(int32_t, void *address, ptrdiff_t allocator);
ptrdiff_t __kmpc_init_allocator(int32_t, ptrdiff_t space, int count, void *traits);
void __kmpc_destroy_allocator(int32_t, ptrdiff_t allocator);
#pragma GCC visibility pop
// NOLINTEND(bugprone-reserved-identifier)

enum { DEFAULT_ALLOCATOR = 1, LAST_PREDEFINED = 8, ANY_TYPE = 16 };

// A predefined allocator whose kind of memory the host lacks falls back to the default one.
static void *take(ptrdiff_t bytes, ptrdiff_t allocator, ptrdiff_t alignment) {
  size_t aligned = jf_max_size((size_t)alignment, ANY_TYPE);
  size_t size = jf_max_size((size_t)bytes, 1);
  bool is_predefined = allocator >= DEFAULT_ALLOCATOR && allocator <= LAST_PREDEFINED;
  return __kmpc_aligned_alloc(jf_omp_self(), aligned, size,
                              is_predefined ? DEFAULT_ALLOCATOR : allocator);
}

void *_jf_omp_allocate(ptrdiff_t bytes, ptrdiff_t allocator, ptrdiff_t alignment, const char *file,
                       int32_t line) {
  void *address = take(bytes, allocator, alignment);
  if (address == NULL) {
    _jf_fail("The OpenMP allocator has not enough memory", file, line);
  }
  return address;
}

void _jf_omp_free(void *address) { __kmpc_free(jf_omp_self(), address, 0); }

// Any file may deallocate an allocatable, by `free`. So the allocator is only asked whether it has
// so many bytes, and how it aligns them: the lesser alignment of two blocks is at least its own.
void *_jf_omp_try_allocate(ptrdiff_t bytes, ptrdiff_t allocator, ptrdiff_t alignment) {
  void *sample = bytes < 0 ? NULL : take(bytes, allocator, alignment);
  if (sample == NULL) {
    return NULL;
  }
  void *other = take(1, allocator, alignment);
  uintptr_t bits = (uintptr_t)sample | (uintptr_t)other;
  _jf_omp_free(other);
  _jf_omp_free(sample);
  void *address = NULL;
  return posix_memalign(&address, bits & -bits, jf_max_size((size_t)bytes, 1)) == 0 ? address
                                                                                    : NULL;
}

ptrdiff_t _jf_omp_allocator_new(ptrdiff_t space, void *traits, int32_t count) {
  return __kmpc_init_allocator(jf_omp_self(), space, count, traits);
}

void _jf_omp_allocator_destroy(ptrdiff_t allocator) {
  __kmpc_destroy_allocator(jf_omp_self(), allocator);
}
