// The intrinsic functions on strings.
#include <string.h>

#include "core/bytes.h"
#include "program/text.h"

JF_INLINE uint32_t blanks_at(const char *bytes) {
  return jf_matches(JF_LOAD_AS(ByteVector, bytes), jf_vector_of(' '));
}

enum { WIDE_LANES = JF_VECTOR / sizeof(uint32_t) };

// Four bits for each character of kind 4 in a vector that has the code.
JF_INLINE uint32_t wide_matches(const char *characters, uint32_t code) {
  typedef uint32_t Codes __attribute__((vector_size(JF_VECTOR)));
  return jf_matches((ByteVector)(JF_LOAD_AS(Codes, characters) == code), jf_vector_of(-1));
}

static size_t trimmed_bytes(const char *bytes, size_t length) {
  for (; length >= JF_VECTOR; length -= JF_VECTOR) {
    uint32_t others = blanks_at(bytes + length - JF_VECTOR) ^ JF_WHOLE_VECTOR;
    if (others != 0) {
      return length + JF_VECTOR - (size_t)__builtin_clz(others);
    }
  }
  while (length > 0) {
    size_t few = jf_min_size(length, JF_WORD);
    length -= few;
    uint64_t others = jf_load_few(bytes + length, few) ^ jf_word_of(' ') >> 8 * (JF_WORD - few);
    if (others != 0) {
      return length + JF_WORD - (size_t)__builtin_clzll(others) / 8;
    }
  }
  return 0;
}

ptrdiff_t _jf_string_trimmed_length(void *string, ptrdiff_t length, int32_t kind) {
  if (kind == 1) {
    return length > 0 ? (ptrdiff_t)trimmed_bytes(string, (size_t)length) : 0;
  }
  while (kind == 4 && length >= WIDE_LANES &&
         wide_matches((char *)string + 4 * (length - WIDE_LANES), ' ') == JF_WHOLE_VECTOR) {
    length -= WIDE_LANES;
  }
  while (length > 0 && jf_code_at(string, length - 1, kind) == jf_blank_code(kind)) {
    length--;
  }
  return length;
}

ptrdiff_t _jf_string_leading_blanks(void *string, ptrdiff_t length, int32_t kind) {
  if (kind == 1) {
    return length > 0 ? (ptrdiff_t)jf_mismatch(string, NULL, (size_t)length) : 0;
  }
  ptrdiff_t count = 0;
  while (count < length && jf_code_at(string, count, kind) == jf_blank_code(kind)) {
    count++;
  }
  return count;
}

static ptrdiff_t position_of(const void *found, const void *string) {
  return found == NULL ? 0 : (const char *)found - (const char *)string + 1;
}

static ptrdiff_t find_character(const char *string, ptrdiff_t length, char sought, bool back) {
  if (length <= 0) {
    return 0;
  }
  return position_of(
      back ? memrchr(string, sought, (size_t)length) : memchr(string, sought, (size_t)length),
      string);
}

// Tries the starts at which both ends of `sought` match, a vector of them at a time.
static ptrdiff_t find_substring(const char *string, size_t starts, const char *sought,
                                size_t length, bool back) {
  ByteVector first = jf_vector_of(sought[0]);
  ByteVector last = jf_vector_of(sought[length - 1]);
  for (size_t done = 0; done < starts; done += JF_VECTOR) {
    size_t step = jf_min_size(done, starts - JF_VECTOR);
    const char *block = string + (back ? starts - JF_VECTOR - step : step);
    uint32_t hits = jf_matches(JF_LOAD_AS(ByteVector, block), first) &
                    jf_matches(JF_LOAD_AS(ByteVector, block + length - 1), last);
    while (hits != 0) {
      int at = back ? 31 - __builtin_clz(hits) : __builtin_ctz(hits);
      if (jf_mismatch(block + at, sought, length) == length) {
        return position_of(block + at, string);
      }
      hits ^= 1U << at;
    }
  }
  return 0;
}

ptrdiff_t _jf_string_index(void *string, ptrdiff_t length, void *sought, ptrdiff_t sought_length,
                           int32_t back, int32_t kind) {
  const char *bytes = string;
  ptrdiff_t last = length - sought_length;
  if (last < 0 || sought_length == 0) {
    return last < 0 ? 0 : back ? length + 1 : 1;
  }
  size_t size = (size_t)(sought_length * kind);
  if (size == 1) {
    return find_character(bytes, length, *(char *)sought, back);
  }
  // The library takes long to set up, but never more than linear time.
  if (kind == 1 && !back && size > 4 * (size_t)JF_VECTOR) {
    return position_of(memmem(bytes, (size_t)length, sought, size), bytes);
  }
  if (kind == 1 && last + 1 >= JF_VECTOR) {
    return find_substring(bytes, (size_t)last + 1, sought, size, back);
  }
  for (ptrdiff_t step = 0; step <= last; step++) {
    // Passes over vectors in which no character could start it, or none could end it.
    while (kind == 4 && step + WIDE_LANES <= last) {
      const char *block = bytes + 4 * (back ? last - step - (WIDE_LANES - 1) : step);
      if ((wide_matches(block, jf_code_at(sought, 0, 4)) &
           wide_matches(block + size - 4, jf_code_at(sought, sought_length - 1, 4))) != 0) {
        break;
      }
      step += WIDE_LANES;
    }
    ptrdiff_t index = back ? last - step : step;
    const char *start = bytes + index * kind;
    if (*start == *(char *)sought && jf_mismatch(start, sought, size) == size) {
      return index + 1;
    }
  }
  return 0;
}

// The first or last character that is in the set, or with `wanted` false is not.
JF_INLINE ptrdiff_t find_among(const char *string, ptrdiff_t length, const char *set,
                               ptrdiff_t set_length, bool back, bool wanted, int32_t kind) {
  // A bit for each code below 256 settles most characters without a search.
  uint64_t low_members[4] = {0};
  for (ptrdiff_t member = 0; member < set_length; member++) {
    uint32_t code = jf_code_at(set, member, kind);
    low_members[code / 64 % 4] |= (uint64_t)(code <= UINT8_MAX) << code % 64;
  }
  for (ptrdiff_t step = 0; step < length; step++) {
    ptrdiff_t index = back ? length - 1 - step : step;
    uint32_t code = jf_code_at(string, index, kind);
    bool is_member = code <= UINT8_MAX && (low_members[code / 64] >> code % 64 & 1) != 0;
    for (ptrdiff_t member = 0; code > UINT8_MAX && !is_member && member < set_length; member++) {
      is_member = jf_code_at(set, member, kind) == code;
    }
    if (is_member == wanted) {
      return index + 1;
    }
  }
  return 0;
}

static ptrdiff_t find_wide(const char *string, ptrdiff_t length, const char *set,
                           ptrdiff_t set_length, bool back, bool wanted, int32_t kind) {
  return kind == 4 ? find_among(string, length, set, set_length, back, wanted, 4)
                   : find_among(string, length, set, set_length, back, wanted, kind);
}

ptrdiff_t _jf_string_find_marked(void *string, ptrdiff_t length, void *table, int32_t back) {
  const uint8_t *codes = string;
  const uint8_t *is_marked = table;
  ptrdiff_t step = back ? -1 : 1;
  for (ptrdiff_t index = back ? length - 1 : 0, left = length; left > 0; index += step, left--) {
    if (is_marked[codes[index]]) {
      return index + 1;
    }
  }
  return 0;
}

// Like `find_wide`, for default characters, whose set fits a table.
static ptrdiff_t find_byte(char *string, ptrdiff_t length, const char *set, ptrdiff_t set_length,
                           bool back, bool wanted) {
  if (set_length == 1 && wanted) {
    return find_character(string, length, *set, back);
  }
  if (length == 1) {
    return (find_character(set, set_length, *string, false) != 0) == wanted;
  }
  ByteVector table[(UINT8_MAX + 1) / JF_VECTOR];
#pragma GCC unroll 16
  for (size_t i = 0; i < JF_COUNT(table); i++) {
    table[i] = jf_vector_of((char)!wanted);
  }
  for (ptrdiff_t member = 0; member < set_length; member++) {
    ((uint8_t *)table)[(uint8_t)set[member]] = wanted;
  }
  return _jf_string_find_marked(string, length, table, back);
}

ptrdiff_t _jf_string_scan(void *string, ptrdiff_t length, void *set, ptrdiff_t set_length,
                          int32_t back, int32_t kind) {
  return kind == 1 ? find_byte(string, length, set, set_length, back, true)
                   : find_wide(string, length, set, set_length, back, true, kind);
}

ptrdiff_t _jf_string_verify(void *string, ptrdiff_t length, void *set, ptrdiff_t set_length,
                            int32_t back, int32_t kind) {
  return kind == 1 ? find_byte(string, length, set, set_length, back, false)
                   : find_wide(string, length, set, set_length, back, false, kind);
}

// Both adjustments turn the string round, so that its blanks come out at the other end.
void _jf_string_adjust(void *result, void *string, ptrdiff_t length, int32_t right, int32_t kind) {
  ptrdiff_t start = right ? _jf_string_trimmed_length(string, length, kind)
                          : _jf_string_leading_blanks(string, length, kind);
  size_t head = (size_t)(start * kind);
  size_t tail = (size_t)((length - start) * kind);
  memcpy(result, (char *)string + head, tail);
  memcpy((char *)result + tail, string, head);
}

static bool is_named(const char *name, ptrdiff_t length, const char *word) {
  return jf_spells(name, jf_trimmed_length(name, (size_t)length), word, strlen(word));
}

int32_t _jf_selected_char_kind(const char *name, ptrdiff_t length) {
  if (is_named(name, length, "ASCII") || is_named(name, length, "DEFAULT")) {
    return 1;
  }
  return is_named(name, length, "ISO_10646") ? 4 : -1;
}

ptrdiff_t _jf_string_c_length(void *string, ptrdiff_t most) {
  const char *end = most > 0 ? memchr(string, 0, (size_t)most) : string;
  return end ? end - (const char *)string : most;
}
