#include "io/line.h"

#include <stdlib.h>
#include <string.h>

#include "core/types.h"
#include "program/program.h"

enum { FIRST_CAPACITY = 256 };

void jf_characters_assign(Characters text, char *variable, JfTypeCode type, size_t bytes) {
  if (type == JF_TYPE_CODE_CHARACTER_4) {
    for (size_t i = 0; i < bytes / 4; i++) {
      JF_STORE_AS(uint32_t, variable + 4 * i, i < text.length ? jf_character_at(text, i) : ' ');
    }
    return;
  }
  size_t used = jf_min_size(text.length, bytes);
  if (used > 0) {
    memmove(variable, text.bytes, used);
  }
  for (size_t i = 0; text.codes != NULL && i < used; i++) {
    uint32_t code = jf_character_at(text, i);
    variable[i] = (char)(code <= 0xFF ? code : '?');
  }
  memset(variable + used, ' ', bytes - used);
}

bool jf_line_try_reserve(Line *line, size_t capacity) {
  if (line->bytes != NULL && capacity <= line->capacity) {
    return true;
  }
  capacity = jf_max_size(capacity, jf_max_size(2 * line->capacity, FIRST_CAPACITY));
  char *bytes = realloc(line->bytes, capacity);
  if (bytes == NULL) {
    return false;
  }
  line->bytes = bytes;
  if (line->codes != NULL) {
    uint32_t *codes = reallocarray(line->codes, capacity, sizeof *codes);
    if (codes == NULL) {
      return false;
    }
    line->codes = codes;
  }
  line->capacity = capacity;
  return true;
}

void jf_line_reserve(Line *line, size_t capacity) {
  if (!jf_line_try_reserve(line, capacity)) {
    jf_fail(NULL, 0, "Not enough memory for %zu characters", capacity);
  }
}

void jf_line_widen(Line *line) {
  if (line->codes != NULL) {
    return;
  }
  line->codes = jf_resize(NULL, line->capacity * sizeof *line->codes);
  for (size_t i = 0; i < line->length; i++) {
    line->codes[i] = (uint8_t)line->bytes[i];
  }
}

void jf_line_append(Line *line, uint32_t code) {
  jf_line_reserve(line, line->length + 1);
  jf_line_set(line, line->length++, code);
}

void jf_line_free(Line *line) {
  free(line->bytes);
  free(line->codes);
  *line = (Line){0};
}

// Gives the length of the sequence at `bytes`, or 0 if it is malformed.
static size_t decode_sequence(const uint8_t *bytes, size_t available, uint32_t *code) {
  size_t length = (size_t)__builtin_clz(~((uint32_t)bytes[0] << 24));
  if (length < 2 || length > 6 || length > available) {
    return 0;
  }
  *code = bytes[0] & (0x7FU >> length);
  for (size_t i = 1; i < length; i++) {
    if ((bytes[i] & 0xC0) != 0x80) {
      return 0;
    }
    *code = *code << 6 | (bytes[i] & 0x3F);
  }
  return length;
}

void jf_line_decode_utf8(Line *line, const char *bytes, size_t count) {
  line->length = 0;
  jf_line_reserve(line, count);
  for (size_t at = 0; at < count;) {
    uint32_t code = 0;
    size_t length = decode_sequence((const uint8_t *)bytes + at, count - at, &code);
    jf_line_set(line, line->length++, length > 0 ? code : (uint8_t)bytes[at]);
    at += jf_max_size(length, 1);
  }
}

size_t jf_encode_utf8(uint32_t code, char bytes[static JF_UTF8_BYTES]) {
  if (code < 0x80) {
    bytes[0] = (char)code;
    return 1;
  }
  size_t length = 2;
  while (length < 6 && code >> (5 * length + 1) != 0) {
    length++;
  }
  for (size_t i = length - 1; i > 0; i--) {
    bytes[i] = (char)(0x80 | (code & 0x3F));
    code >>= 6;
  }
  bytes[0] = (char)(0xFF00U >> length | (code & (0x7FU >> length)));
  return length;
}
