// Every block comes from malloc, and may go to free. Each thread keeps the small blocks that it has
// released in lists by size, and hands them out again for a third of what malloc and free cost.
//
// Under any allocator but glibc's, valgrind's and the sanitizers' included, no thread has a cache,
// and each call goes straight through.
#include "program/heap.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#include "program/lifetime.h"
#include "program/pages.h"
#include "program/program.h"
#include "program/targets.h"

// A chunk is a class of blocks: those that hold at least its size less OVERHEAD. These are the
// sizes that glibc gives, so that a block returns to the list that it was asked from.
enum {
  OVERHEAD = 8,
  GRAIN = 16,
  LEAST_CHUNK = 2 * GRAIN,
  MOST_CHUNK = 2048,
  MOST_CACHED = 4 << 20,
  // The heap grows only while the cache holds less, so caching hardly adds to peak memory.
  MOST_IDLE = 256 << 10,
};

typedef struct Block {
  struct Block *next;
  const void *cache;  // tells that the block may have been freed already
} Block;

typedef struct {
  size_t bytes;
  size_t holes;  // large blocks that have been freed, and not yet replaced
  size_t aligned_bytes;
  LargeBlocks large;
  Block *lists[MOST_CHUNK / GRAIN + 1];
} Cache;

static _Thread_local Cache *own_cache;
bool jf_heap_is_plain;

static inline size_t chunk_of(void *address) {
  return (malloc_usable_size(address) + OVERHEAD) & ~(size_t)(GRAIN - 1);
}

static void empty(Cache *cache) {
  for (size_t list = 0; list < JF_COUNT(cache->lists); list++) {
    for (Block *block; (block = cache->lists[list]) != NULL;) {
      cache->lists[list] = block->next;
      block->cache = NULL;
      free(block);
    }
  }
  cache->bytes = 0;
}

static void release_cache(void *cache) {
  if (own_cache == cache) {
    own_cache = NULL;
  }
  empty(cache);
  jf_free_idle_blocks(&((Cache *)cache)->large);
}

enum { MOST_ALIGNED = 4 << 20, ALIGNED_IN_ALL = 32 << 20 };

extern void *glibc_malloc(size_t bytes) __asm__("__libc_malloc") __attribute__((weak));

// Checking tools replace glibc's malloc in place, but then report sizes exactly.
__attribute__((constructor)) static void look_at_allocator(void) {
  void *(*volatile in_use)(size_t) = malloc;
  if (in_use == glibc_malloc) {
    void *probe = in_use(1);
    jf_heap_is_plain = probe != NULL && chunk_of(probe) >= LEAST_CHUNK;
    free(probe);
  }
}

// Vectors are loaded faster from arrays that start a cache line, if those fit the caches. glibc
// cannot align a block within the hole that a like one has left, so holes are filled by malloc.
// The total is limited too, since this thread does not see every hole.
static bool deserves_alignment(Cache *cache, ptrdiff_t bytes) {
  if (cache == NULL || bytes < MOST_CHUNK) {
    return false;
  }
  if (cache->holes > 0) {
    cache->holes--;
    return false;
  }
  if (bytes > MOST_ALIGNED || cache->aligned_bytes > ALIGNED_IN_ALL) {
    return false;
  }
  cache->aligned_bytes += (size_t)bytes;
  return true;
}

__attribute__((noinline)) static void *allocate_anew(ptrdiff_t bytes) {
  if (own_cache == NULL && jf_heap_is_plain) {
    own_cache = jf_thread_storage(sizeof *own_cache, release_cache);
  }
  if (own_cache != NULL && own_cache->bytes > MOST_IDLE) {
    empty(own_cache);
  }
  void *address = own_cache != NULL && bytes >= JF_LARGE_BLOCK
                      ? jf_take_idle_block(&own_cache->large, (size_t)bytes)
                      : NULL;
  if (address == NULL && (!deserves_alignment(own_cache, bytes) ||
                          posix_memalign(&address, JF_CACHE_LINE, (size_t)bytes) != 0)) {
    address = bytes < 0 ? NULL : malloc(jf_max_size((size_t)bytes, 1));
  }
  if (own_cache != NULL && address != NULL && bytes > MOST_CHUNK &&
      chunk_of(address) >= JF_LARGE_BLOCK) {
    jf_note_large_allocation(&own_cache->large, address, chunk_of(address));
  }
  return address;
}

static inline void *take_cached(ptrdiff_t bytes) {
  Cache *cache = own_cache;
  if (cache == NULL || (size_t)bytes > MOST_CHUNK - OVERHEAD) {
    return NULL;
  }
  size_t list = jf_max_size((size_t)bytes + OVERHEAD + GRAIN - 1, LEAST_CHUNK) / GRAIN;
  Block *block = cache->lists[list];
  if (block != NULL) {
    cache->lists[list] = block->next;
    cache->bytes -= list * GRAIN;
    block->cache = NULL;
  }
  return block;
}

void *_jf_try_allocate(ptrdiff_t bytes) {
  void *address = take_cached(bytes);
  return address != NULL ? address : allocate_anew(bytes);
}

static void *checked(void *address, ptrdiff_t bytes, const char *file, int32_t line) {
  if (address == NULL) {
    jf_fail(file, line, "Not enough memory for %zu bytes", (size_t)bytes);
  }
  return address;
}

__attribute__((noinline)) static void *allocate_or_fail(ptrdiff_t bytes, const char *file,
                                                        int32_t line) {
  return checked(allocate_anew(bytes), bytes, file, line);
}

void *_jf_allocate(ptrdiff_t bytes, const char *file, int32_t line) {
  void *address = take_cached(bytes);
  return address != NULL ? address : allocate_or_fail(bytes, file, line);
}

// The mark may be left over from data, so the list decides.
__attribute__((noinline)) static void free_suspect(Cache *cache, void *address) {
  for (Block *block = cache->lists[chunk_of(address) / GRAIN]; block != NULL; block = block->next) {
    if (block == address) {
      jf_fail(NULL, 0, "DEALLOCATE: the target has been deallocated already");
    }
  }
  free(address);
}

void _jf_free(void *address) {
  Cache *cache = own_cache;
  if (address == NULL ||
      (atomic_load_explicit(&jf_watches_targets, memory_order_relaxed) && jf_quarantine(address))) {
    return;
  }
  size_t chunk = cache != NULL && (uintptr_t)address % GRAIN == 0 ? chunk_of(address) : 0;
  Block *block = address;
  if (chunk < LEAST_CHUNK || chunk > MOST_CHUNK) {
    if (chunk > MOST_CHUNK) {
      cache->holes++;
    }
    if (chunk >= JF_LARGE_BLOCK) {
      jf_note_large_release(&cache->large, chunk);
    }
    if (chunk < JF_LARGE_BLOCK || !jf_keep_idle_block(&cache->large, address, chunk)) {
      free(address);
    }
  } else if (block->cache == cache) {
    free_suspect(cache, address);
  } else if (cache->bytes >= MOST_CACHED) {
    free(address);
  } else {
    *block = (Block){cache->lists[chunk / GRAIN], cache};
    cache->lists[chunk / GRAIN] = block;
    cache->bytes += chunk;
  }
}

// How many bytes a block is known to hold.
static inline size_t room_in(void *address) {
  return jf_heap_is_plain ? malloc_usable_size(address) : 0;
}

void *_jf_reallocate(void *address, ptrdiff_t bytes, const char *file, int32_t line) {
  if (address == NULL || bytes < 0) {
    return _jf_allocate(bytes, file, line);
  }
  if (!jf_heap_is_plain || bytes > MOST_CHUNK) {
    return checked(realloc(address, jf_max_size((size_t)bytes, 1)), bytes, file, line);
  }
  void *moved = _jf_allocate(bytes, file, line);
  memcpy(moved, address, jf_min_size(room_in(address), (size_t)bytes));
  _jf_free(address);
  return moved;
}

__attribute__((noinline)) static void *copy_with_room(const void *address, ptrdiff_t kept,
                                                      ptrdiff_t bytes, const char *file,
                                                      int32_t line) {
  // Room in proportion keeps the cost of repeated growth linear.
  bool adds_room = jf_heap_is_plain && bytes > 0 && bytes < PTRDIFF_MAX / 2;
  void *moved = _jf_allocate(adds_room ? bytes + bytes / 8 : bytes, file, line);
  // NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): nothing is kept of a null address.
  return kept > 0 ? memcpy(moved, address, (size_t)kept) : moved;
}

void *_jf_extend(void *address, ptrdiff_t kept, ptrdiff_t bytes, const char *file, int32_t line) {
  return address != NULL && (bytes == kept || (size_t)bytes <= room_in(address))
             ? address
             : copy_with_room(address, kept, bytes, file, line);
}

void *_jf_hand_over(void *address) { return address; }
