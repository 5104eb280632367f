// The sanitizers' own entries, which are there only in a program that is linked with one.
#include "core/runtime.h"

typedef void Access(void *address, size_t bytes);
extern Access __asan_loadN __attribute__((weak, visibility("default"))),
    __asan_storeN __attribute__((weak, visibility("default"))),
    __tsan_read_range __attribute__((weak, visibility("default"))),
    __tsan_write_range __attribute__((weak, visibility("default")));

void _jf_sanitize_access(void *address, ptrdiff_t bytes, int32_t is_write) {
  Access *access = is_write ? __asan_storeN : __asan_loadN;
  if (access == NULL) {
    access = is_write ? __tsan_write_range : __tsan_read_range;
  }
  if (access != NULL && bytes > 0) {
    access(address, (size_t)bytes);
  }
}
