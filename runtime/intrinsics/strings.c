// The intrinsic functions on strings.
#include <string.h>

#include "core/types.h"
#include "program/text.h"

ptrdiff_t _jf_string_trimmed_length(void *string, ptrdiff_t length, int32_t kind) {
  const char *bytes = string;
  static const char blanks[] = "        ";
  const ptrdiff_t word = sizeof blanks - 1;
  while (kind == 1 && length >= word && memcmp(bytes + length - word, blanks, word) == 0) {
    length -= word;
  }
  while (length > 0 && jf_code_at(bytes, length - 1, kind) == jf_blank_code(kind)) {
    length--;
  }
  return length;
}

ptrdiff_t _jf_string_index(void *string, ptrdiff_t length, void *sought, ptrdiff_t sought_length,
                           int32_t back, int32_t kind) {
  const char *bytes = string;
  ptrdiff_t last = length - sought_length;
  if (last < 0 || sought_length == 0) {
    return last < 0 ? 0 : back ? length + 1 : 1;
  }
  if (kind == 1 && !back) {
    const char *found = memmem(bytes, (size_t)length, sought, (size_t)sought_length);
    return found == NULL ? 0 : found - bytes + 1;
  }
  for (ptrdiff_t step = 0; step <= last; step++) {
    const char *start = bytes + (back ? last - step : step) * kind;
    if (*start == *(char *)sought && memcmp(start, sought, (size_t)(sought_length * kind)) == 0) {
      return (start - bytes) / kind + 1;
    }
  }
  return 0;
}

// The first or last character that is in the set, or with `wanted` false is not.
static ptrdiff_t find_wide(const char *string, ptrdiff_t length, const char *set,
                           ptrdiff_t set_length, bool back, bool wanted, int32_t kind) {
  for (ptrdiff_t step = 0; step < length; step++) {
    ptrdiff_t index = back ? length - 1 - step : step;
    uint32_t code = jf_code_at(string, index, kind);
    ptrdiff_t member = 0;
    while (member < set_length && jf_code_at(set, member, kind) != code) {
      member++;
    }
    if ((member < set_length) == wanted) {
      return index + 1;
    }
  }
  return 0;
}

// The same for default characters, whose set fits a table.
static ptrdiff_t find_byte(const uint8_t *string, ptrdiff_t length, const uint8_t *set,
                           ptrdiff_t set_length, bool back, bool wanted) {
  uint64_t members[4] = {0};
  for (ptrdiff_t member = 0; member < set_length; member++) {
    members[set[member] / 64] |= (uint64_t)1 << set[member] % 64;
  }
  ptrdiff_t step = back ? -1 : 1;
  for (ptrdiff_t index = back ? length - 1 : 0; index >= 0 && index < length; index += step) {
    if ((members[string[index] / 64] >> string[index] % 64 & 1) == wanted) {
      return index + 1;
    }
  }
  return 0;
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
  ptrdiff_t start = right ? _jf_string_trimmed_length(string, length, kind) : 0;
  while (!right && start < length && jf_code_at(string, start, kind) == jf_blank_code(kind)) {
    start++;
  }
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
