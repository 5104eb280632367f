// ATOMIC. What no instruction can do, for its size or alignment, is done under one lock.
#include <string.h>

#include "openmp/libomp.h"

// Weak and visible, so that all the libraries of a process share it.
JF_EXPORT __attribute__((weak, aligned(8))) KmpLock _jf_omp_atomic_lock;

static ptrdiff_t word_bytes(const void *variable, ptrdiff_t bytes) {
  return (uintptr_t)variable % (uintptr_t)bytes == 0 ? bytes : 0;
}

// On i386 an int64_t may lie on any fourth byte, but word_bytes has ruled that out.
typedef int64_t __attribute__((aligned(8))) AlignedInt64;

#define FOR_EACH_WORD(CASE) CASE(int8_t) CASE(int16_t) CASE(int32_t) CASE(AlignedInt64)

#define READ(Word)                                                   \
  case sizeof(Word): {                                               \
    Word word = __atomic_load_n((Word *)variable, __ATOMIC_SEQ_CST); \
    memcpy(value, &word, sizeof word);                               \
    return;                                                          \
  }

void _jf_omp_atomic_read(void *variable, void *value, ptrdiff_t bytes) {
  switch (word_bytes(variable, bytes)) {
    FOR_EACH_WORD(READ)
    default:
      _jf_omp_critical_begin(&_jf_omp_atomic_lock);
      memcpy(value, variable, (size_t)bytes);
      _jf_omp_critical_end(&_jf_omp_atomic_lock);
  }
}

#define REPLACE(Word)                                                                            \
  case sizeof(Word):                                                                             \
    return __atomic_compare_exchange((Word *)variable, (Word *)expected, (Word *)desired, false, \
                                     __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);

#ifndef __GCC_HAVE_SYNC_COMPARE_AND_SWAP_1
// Before release 13, gcc for RISC-V would call libatomic for one or two bytes.
static bool replace_within_word(char *variable, void *expected, const void *desired, size_t bytes) {
  size_t offset = (uintptr_t)variable % sizeof(int32_t);
  int32_t *word = (void *)(variable - offset);
  int32_t old = __atomic_load_n(word, __ATOMIC_SEQ_CST);
  while (memcmp((char *)&old + offset, expected, bytes) == 0) {
    int32_t changed = old;
    memcpy((char *)&changed + offset, desired, bytes);
    if (__atomic_compare_exchange_n(word, &old, changed, true, __ATOMIC_SEQ_CST,
                                    __ATOMIC_SEQ_CST)) {
      return true;
    }
  }
  memcpy(expected, (char *)&old + offset, bytes);
  return false;
}
#endif

int32_t _jf_omp_atomic_replace(void *variable, void *expected, void *desired, ptrdiff_t bytes) {
  switch (word_bytes(variable, bytes)) {
#ifdef __GCC_HAVE_SYNC_COMPARE_AND_SWAP_1
    FOR_EACH_WORD(REPLACE)
#else
    case sizeof(int8_t):
    case sizeof(int16_t):
      return replace_within_word(variable, expected, desired, (size_t)bytes);
      REPLACE(int32_t)
      REPLACE(AlignedInt64)
#endif
    default:
      break;
  }
  _jf_omp_critical_begin(&_jf_omp_atomic_lock);
  bool is_unchanged = memcmp(variable, expected, (size_t)bytes) == 0;
  memcpy(is_unchanged ? variable : expected, is_unchanged ? desired : variable, (size_t)bytes);
  _jf_omp_critical_end(&_jf_omp_atomic_lock);
  return is_unchanged;
}
