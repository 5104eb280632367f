// Short runs of bytes, a word or a vector at a time. Nothing is read outside a run, so the last
// piece of one overlaps the piece before it. All targets are little-endian.
#ifndef JFLANG_CORE_BYTES_H
#define JFLANG_CORE_BYTES_H

#include "core/types.h"

#define JF_INLINE static inline __attribute__((always_inline))

enum { JF_WORD = 8, JF_VECTOR = 16, JF_WHOLE_VECTOR = 0xFFFF };

typedef char ByteVector __attribute__((vector_size(JF_VECTOR)));

JF_INLINE uint64_t jf_word_of(uint8_t byte) { return UINT64_C(0x0101010101010101) * byte; }

JF_INLINE ByteVector jf_vector_of(char byte) { return (ByteVector){0} + byte; }

// A bit for each byte in which two vectors agree.
JF_INLINE uint32_t jf_matches(ByteVector one, ByteVector other) {
  ByteVector same = (ByteVector)(one == other);
#ifdef __SSE2__
  return (uint32_t)__builtin_ia32_pmovmskb128(same);
#else
  typedef uint64_t Words __attribute__((vector_size(JF_VECTOR)));
  Words bits = ((Words)same & UINT64_C(0x8040201008040201)) * jf_word_of(1) >> 56;
  return (uint32_t)(bits[0] | bits[1] << 8);
#endif
}

// The 1 to 8 bytes of a run, with zeros above them.
JF_INLINE uint64_t jf_load_few(const char *bytes, size_t count) {
  if (count >= 4) {
    uint64_t high = JF_LOAD_AS(uint32_t, bytes + count - 4);
    return JF_LOAD_AS(uint32_t, bytes) | high << 8 * (count - 4);
  }
  const uint8_t *few = (const uint8_t *)bytes;
  return few[0] | (uint32_t)few[count / 2] << 8 * (count / 2) |
         (uint32_t)few[count - 1] << 8 * (count - 1);
}

// Where two runs first differ, or `count`. With `other` null, that run is all blanks.
JF_INLINE size_t jf_mismatch(const char *one, const char *other, size_t count) {
  if (count >= JF_VECTOR) {
    for (size_t at = 0;; at = jf_min_size(at + JF_VECTOR, count - JF_VECTOR)) {
      ByteVector wanted = other == NULL ? jf_vector_of(' ') : JF_LOAD_AS(ByteVector, other + at);
      uint32_t same = jf_matches(JF_LOAD_AS(ByteVector, one + at), wanted);
      if (same != JF_WHOLE_VECTOR) {
        return at + (size_t)__builtin_ctz(~same);
      }
      if (at == count - JF_VECTOR) {
        return count;
      }
    }
  }
  for (size_t at = 0; at < count; at += JF_WORD) {
    size_t few = jf_min_size(count - at, JF_WORD);
    uint64_t wanted =
        other == NULL ? jf_word_of(' ') >> 8 * (JF_WORD - few) : jf_load_few(other + at, few);
    uint64_t differences = jf_load_few(one + at, few) ^ wanted;
    if (differences != 0) {
      return at + (size_t)__builtin_ctzll(differences) / 8;
    }
  }
  return count;
}

// The ends of a run that has from `piece` to twice as many bytes.
#define JF_COPY_ENDS(to, from, count, piece) \
  (__builtin_memcpy(to, from, piece),        \
   __builtin_memcpy((to) + (count) - (piece), (from) + (count) - (piece), piece))

// Like memcpy, but with no call for a short run.
JF_INLINE void jf_copy_bytes(char *restrict to, const char *restrict from, size_t count) {
  if (count > 64) {
    __builtin_memcpy(to, from, count);
  } else if (count >= 32) {
    JF_COPY_ENDS(to, from, count, 32);
  } else if (count >= 16) {
    JF_COPY_ENDS(to, from, count, 16);
  } else if (count >= 8) {
    JF_COPY_ENDS(to, from, count, 8);
  } else if (count >= 4) {
    JF_COPY_ENDS(to, from, count, 4);
  } else if (count > 0) {
    JF_COPY_ENDS(to, from, count, 1);
    to[count / 2] = from[count / 2];
  }
}

#endif
