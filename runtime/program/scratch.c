// Automatic objects, large locals and temporaries end in the order opposite to their start, so each
// thread takes them from a stack. It keeps its pages, where malloc would return them to the system
// after each call and have them zeroed again for the next.
#include "program/scratch.h"

#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "program/heap.h"
#include "program/lifetime.h"

enum {
  // Of addresses; only what is used takes memory.
  CAPACITY = (sizeof(void *) >= sizeof(int64_t) ? 64 : 4) << 20,
  LARGEST_BLOCK = CAPACITY / 2,
  // A limit on addresses must leave room for this many stacks, or there is none.
  STACKS_WITHIN_LIMIT = 256,
  // Fewer bytes are not worth a system call.
  LEAST_RETURNED = 256 << 10,
  // Where the system gives huge pages unasked, a thread that needs little would hold a whole one.
  SMALL_PAGES = 4 << 20,
  SLACK_DIVISOR = 8,
};

typedef enum { IN_USE, RELEASED, ON_HEAP } State;

// The cache line before each block. With coroutines, blocks may end out of order or in another
// thread; such a one is only marked, and goes when those above it have gone.
typedef struct Header {
  _Alignas(JF_CACHE_LINE) struct Header *below;
  _Atomic State state;
  bool is_first_use;
} Header;

typedef struct {
  char *base;  // NULL if the system has refused
  Header *last;
  size_t used;
  size_t resident;  // no page beyond has been used since it was last returned
  size_t familiar;  // what lies below has been used before
} Stack;

static _Thread_local Stack *own_stack;

static void return_idle_pages(Stack *stack) {
  if (stack->resident - stack->used >= LEAST_RETURNED) {
    size_t kept = jf_round_up(stack->used, (size_t)getpagesize());
    (void)madvise(stack->base + kept, stack->resident - kept, MADV_DONTNEED);
    stack->resident = kept;
  }
}

static inline void pop_released(Stack *stack) {
  while (stack->last != NULL &&
         atomic_load_explicit(&stack->last->state, memory_order_acquire) == RELEASED) {
    stack->used = (size_t)((char *)stack->last - stack->base);
    stack->last = stack->last->below;
  }
}

static void release_stack(void *storage) {
  Stack *stack = storage;
  if (own_stack == stack) {
    own_stack = NULL;
  }
  pop_released(stack);
  if (stack->base != NULL && (stack->last == NULL || jf_is_unloading())) {
    munmap(stack->base, CAPACITY);
  }
}

static char *map_stack(void) {
  struct rlimit limit;
  if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur / STACKS_WITHIN_LIMIT < CAPACITY) {
    return NULL;
  }
  char *base = mmap(NULL, CAPACITY, PROT_READ | PROT_WRITE,
                    MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (base == MAP_FAILED) {
    return NULL;
  }
  (void)madvise(base, SMALL_PAGES, MADV_NOHUGEPAGE);
  return base;
}

static inline bool has_room(const Stack *stack, ptrdiff_t bytes) {
  return stack != NULL && stack->base != NULL && (size_t)bytes <= LARGEST_BLOCK &&
         stack->used + sizeof(Header) + (size_t)bytes <= CAPACITY;
}

static inline void *push(Stack *stack, size_t bytes) {
  Header *header = (Header *)(stack->base + stack->used);
  stack->used += sizeof *header + jf_round_up(bytes, JF_CACHE_LINE);
  header->below = stack->last;
  header->is_first_use = stack->used > stack->familiar;
  atomic_store_explicit(&header->state, IN_USE, memory_order_relaxed);
  stack->last = header;
  stack->resident = jf_max_size(stack->resident, stack->used);
  if (header->is_first_use) {
    stack->familiar = stack->used + stack->used / SLACK_DIVISOR;
  }
  return header + 1;
}

__attribute__((noinline)) static void *allocate_otherwise(ptrdiff_t bytes, const char *file,
                                                          int32_t line) {
  if (!jf_heap_is_plain || bytes < 0 || bytes > PTRDIFF_MAX / 2) {
    return _jf_allocate(bytes, file, line);  // for a checking tool to see, or to fail
  }
  if (own_stack == NULL) {
    own_stack = jf_thread_storage(sizeof(Stack), release_stack);
    if (own_stack != NULL) {
      own_stack->base = map_stack();
    }
  }
  if (has_room(own_stack, bytes)) {
    return push(own_stack, (size_t)bytes);
  }
  char *block = _jf_allocate(bytes + (ptrdiff_t)(2 * sizeof(Header)), file, line);
  Header *header = (Header *)(block + -(uintptr_t)block % JF_CACHE_LINE);
  header->below = (Header *)block;
  atomic_init(&header->state, ON_HEAP);
  return header + 1;
}

void *_jf_scratch_allocate(ptrdiff_t bytes, const char *file, int32_t line) {
  Stack *stack = own_stack;
  return has_room(stack, bytes) ? push(stack, (size_t)bytes)
                                : allocate_otherwise(bytes, file, line);
}

void _jf_scratch_free(void *address) {
  if (address == NULL || !jf_heap_is_plain) {
    _jf_free(address);
    return;
  }
  Header *header = (Header *)address - 1;
  Stack *stack = own_stack;
  if (stack != NULL && header == stack->last) {
    bool was_first_use = header->is_first_use;
    stack->used = (size_t)((char *)header - stack->base);
    stack->last = header->below;
    pop_released(stack);
    // Pages stay only once they are needed again, so what a program does once leaves none behind.
    if (was_first_use) {
      return_idle_pages(stack);
    }
  } else if (atomic_load_explicit(&header->state, memory_order_relaxed) == ON_HEAP) {
    _jf_free(header->below);
  } else {
    atomic_store_explicit(&header->state, RELEASED, memory_order_release);
  }
}

void jf_trim_scratch(void) {
  if (own_stack != NULL) {
    return_idle_pages(own_stack);
  }
}
