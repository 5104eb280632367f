// -fcheck=dangling. A freed block into which a pointer has led is kept from malloc for a while, so
// that any use of its addresses is certainly a mistake. A byte for every eight tells their state.
#include "program/targets.h"

#include <malloc.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "program/program.h"

enum { UNWATCHED, WATCHED, FREED };

enum {
  GRAIN = 8,
  ADDRESS_BITS = sizeof(void *) > sizeof(int32_t) ? 48 : 32,
  REGION_BITS = 26,
  REGION_GRAINS = (1 << REGION_BITS) / GRAIN,
  REGIONS = 1 << (ADDRESS_BITS - REGION_BITS),
  MOST_BLOCKS = 1 << 14,
  MOST_BYTES = 64 << 20,
  // A larger block gives its pages back, and then holds little more than addresses.
  LARGE = 1 << 20,
  LARGE_DIVISOR = 64,
};

typedef atomic_uchar State;
typedef _Atomic(void *) Table;

typedef struct {
  void *address;
  size_t bytes;
} Block;

atomic_bool jf_watches_targets;
static Table regions;

static struct {
  pthread_mutex_t lock;
  Block blocks[MOST_BLOCKS];
  size_t oldest, count, bytes;
} kept = {.lock = PTHREAD_MUTEX_INITIALIZER};

// Zeros that take memory only where they are written. Without them the check sees less.
__attribute__((noinline)) static void *create(Table *table, size_t bytes) {
  void *made =
      mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  void *earlier = NULL;
  if (made != MAP_FAILED && !atomic_compare_exchange_strong(table, &earlier, made)) {
    munmap(made, bytes);
  }
  atomic_store(&jf_watches_targets, true);
  return atomic_load(table);
}

static inline void *find(Table *table, size_t bytes, bool creates) {
  void *found = atomic_load_explicit(table, memory_order_acquire);
  return found == NULL && creates ? create(table, bytes) : found;
}

static inline State *state_of(uintptr_t grain, bool creates) {
  uintptr_t region = grain / REGION_GRAINS;
  Table *all = region < REGIONS ? find(&regions, REGIONS * sizeof(Table), creates) : NULL;
  State *states = all == NULL ? NULL : find(&all[region], REGION_GRAINS, creates);
  return states == NULL ? NULL : &states[grain % REGION_GRAINS];
}

static inline int watch(void *address) {
  State *state = address == NULL ? NULL : state_of((uintptr_t)address / GRAIN, true);
  int before = state == NULL ? WATCHED : atomic_load_explicit(state, memory_order_relaxed);
  if (before == UNWATCHED) {
    atomic_store_explicit(state, WATCHED, memory_order_relaxed);
  }
  return before;
}

void _jf_target_watch(void *address) { (void)watch(address); }

void _jf_target_check(void *address, const char *name, const char *file, int32_t line) {
  if (watch(address) == FREED) {
    jf_fail(file, line, "Dangling pointer: the target of %s no longer exists", name);
  }
}

// Gives the watched and freed parts of a block a state, and the highest that any of them had.
static int change(void *block, size_t bytes, int to) {
  int highest = UNWATCHED;
  uintptr_t end = ((uintptr_t)block + bytes + GRAIN - 1) / GRAIN;
  for (uintptr_t grain = (uintptr_t)block / GRAIN; grain < end;) {
    size_t count = jf_min_size(end - grain, REGION_GRAINS - grain % REGION_GRAINS);
    State *states = state_of(grain, false);
    for (size_t i = 0; states != NULL && i < count; i++) {
      int before = atomic_load_explicit(&states[i], memory_order_relaxed);
      if (before != UNWATCHED) {
        atomic_store_explicit(&states[i], (unsigned char)to, memory_order_relaxed);
        highest = before > highest ? before : highest;
      }
    }
    grain += count;
  }
  return highest;
}

static size_t cost_of(size_t bytes) { return bytes > LARGE ? bytes / LARGE_DIVISOR : bytes; }

static void release_oldest(void) {
  Block block = kept.blocks[kept.oldest];
  kept.blocks[kept.oldest].address = NULL;
  kept.oldest = (kept.oldest + 1) % MOST_BLOCKS;
  kept.count--;
  kept.bytes -= cost_of(block.bytes);
  (void)change(block.address, block.bytes, UNWATCHED);
  free(block.address);
}

bool jf_quarantine(void *block) {
  size_t bytes = malloc_usable_size(block);
  int before = change(block, bytes, FREED);
  if (before == UNWATCHED) {
    return false;
  }
  if (before == FREED) {
    jf_fail(NULL, 0, "DEALLOCATE: the target has been deallocated already");
  }
  if (bytes > LARGE) {
    size_t page = (size_t)getpagesize();
    size_t skipped = -(uintptr_t)block % page;
    (void)madvise((char *)block + skipped, (bytes - skipped) / page * page, MADV_DONTNEED);
  }
  pthread_mutex_lock(&kept.lock);
  while (kept.count == MOST_BLOCKS || kept.bytes > MOST_BYTES) {
    release_oldest();
  }
  kept.blocks[(kept.oldest + kept.count++) % MOST_BLOCKS] = (Block){block, bytes};
  kept.bytes += cost_of(bytes);
  pthread_mutex_unlock(&kept.lock);
  return true;
}
