// OpenMP's allocators for a program of one thread. All memory spaces are the heap.
#include <stdlib.h>
#include <string.h>

#include "omplib/omplib.h"

enum { NULL_ALLOCATOR = 0, DEFAULT_ALLOCATOR = 1, LAST_PREDEFINED_ALLOCATOR = 8 };
enum { KEY_ALIGNMENT = 2, KEY_POOL_SIZE = 4, KEY_FALLBACK = 5, KEY_FALLBACK_ALLOCATOR = 6 };
enum { FALL_TO_DEFAULT = 11, FALL_TO_NULL, FALL_TO_ABORT, FALL_TO_ALLOCATOR };

typedef struct {
  size_t alignment, room;
  uintptr_t fallback, fallback_allocator;
} Allocator;

// What lies just before the caller's bytes.
typedef struct {
  void *start;
  size_t bytes;
  uintptr_t allocator;
} Block;

static Allocator predefined = {.room = SIZE_MAX, .fallback = FALL_TO_NULL};
static uintptr_t default_allocator = DEFAULT_ALLOCATOR;

static Allocator *allocator_of(uintptr_t handle) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the interface makes a handle a number
  return handle <= LAST_PREDEFINED_ALLOCATOR ? &predefined : (Allocator *)handle;
}

uintptr_t omp_init_allocator(uintptr_t space, int count, const AllocatorTrait *traits) {
  (void)space;
  Allocator *made = malloc(sizeof *made);
  if (!made) {
    return NULL_ALLOCATOR;
  }
  *made = (Allocator){.room = SIZE_MAX, .fallback = FALL_TO_DEFAULT};
  for (const AllocatorTrait *trait = traits; trait < traits + count; trait++) {
    if (trait->value == UINTPTR_MAX) {  // omp_atv_default
      continue;
    }
    if (trait->key == KEY_ALIGNMENT) {
      made->alignment = trait->value;
    } else if (trait->key == KEY_POOL_SIZE) {
      made->room = trait->value;
    } else if (trait->key == KEY_FALLBACK) {
      made->fallback = trait->value;
    } else if (trait->key == KEY_FALLBACK_ALLOCATOR) {
      made->fallback_allocator = trait->value;
    }
  }
  return (uintptr_t)made;
}

JF_EXPORT void omp_destroy_allocator(uintptr_t handle) {
  if (handle > LAST_PREDEFINED_ALLOCATOR) {
    free(allocator_of(handle));
  }
}

JF_EXPORT void omp_set_default_allocator(uintptr_t handle) {
  default_allocator = handle == NULL_ALLOCATOR ? DEFAULT_ALLOCATOR : handle;
}

JF_EXPORT uintptr_t omp_get_default_allocator(void) { return default_allocator; }

static void *take(size_t alignment, size_t bytes, uintptr_t handle) {
  Allocator *allocator = allocator_of(handle);
  size_t extra = sizeof(Block) + alignment;
  char *start = bytes <= allocator->room && bytes < SIZE_MAX - extra ? malloc(bytes + extra) : NULL;
  if (!start) {
    return NULL;
  }
  allocator->room -= bytes;
  char *data = start + extra - (uintptr_t)(start + extra) % alignment;
  ((Block *)data)[-1] = (Block){start, bytes, handle};
  return data;
}

JF_EXPORT void *omp_aligned_alloc(size_t alignment, size_t bytes, uintptr_t handle) {
  handle = handle == NULL_ALLOCATOR ? default_allocator : handle;
  while (bytes > 0) {
    const Allocator *allocator = allocator_of(handle);
    alignment = jf_max_size(jf_max_size(alignment, allocator->alignment), _Alignof(max_align_t));
    void *data = take(alignment, bytes, handle);
    if (data || allocator->fallback == FALL_TO_NULL) {
      return data;
    }
    if (allocator->fallback == FALL_TO_ABORT) {
      abort();
    }
    handle = allocator->fallback == FALL_TO_ALLOCATOR ? allocator->fallback_allocator
                                                      : DEFAULT_ALLOCATOR;
  }
  return NULL;
}

JF_EXPORT void *omp_alloc(size_t bytes, uintptr_t handle) {
  return omp_aligned_alloc(1, bytes, handle);
}

JF_EXPORT void *omp_aligned_calloc(size_t alignment, size_t count, size_t each, uintptr_t handle) {
  size_t bytes = 0;
  bool is_too_much = __builtin_mul_overflow(count, each, &bytes);
  void *data = omp_aligned_alloc(alignment, is_too_much ? SIZE_MAX : bytes, handle);
  return data ? memset(data, 0, bytes) : NULL;
}

JF_EXPORT void *omp_calloc(size_t count, size_t each, uintptr_t handle) {
  return omp_aligned_calloc(1, count, each, handle);
}

JF_EXPORT void omp_free(void *data, uintptr_t handle) {
  (void)handle;
  if (data) {
    Block block = ((Block *)data)[-1];
    allocator_of(block.allocator)->room += block.bytes;
    free(block.start);
  }
}

JF_EXPORT void *omp_realloc(void *data, size_t bytes, uintptr_t handle, uintptr_t old_handle) {
  if (!data) {
    return omp_alloc(bytes, handle);
  }
  Block block = ((Block *)data)[-1];
  void *moved = omp_alloc(bytes, handle == NULL_ALLOCATOR ? block.allocator : handle);
  if (moved) {
    memcpy(moved, data, jf_min_size(bytes, block.bytes));
  }
  if (moved || bytes == 0) {
    omp_free(data, old_handle);
  }
  return moved;
}
