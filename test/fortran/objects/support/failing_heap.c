// Stands between the program and the heap, through the linker's --wrap.
#include <stddef.h>

void *__real_malloc(size_t bytes);
void __real_free(void *address);

static int allowed = -1;
static int live;

// After so many more allocations, all fail; -1 for no limit.
void allow_allocations(int count) { allowed = count; }

int live_allocations(void) { return live; }

void *__wrap_malloc(size_t bytes) {
  if (allowed == 0) {
    return NULL;
  }
  allowed -= allowed > 0;
  live++;
  return __real_malloc(bytes);
}

void __wrap_free(void *address) {
  live -= address != NULL;
  __real_free(address);
}
