// Characters of either kind, held as one byte each so that numbers are edited in one way only.
#ifndef JFLANG_IO_LINE_H
#define JFLANG_IO_LINE_H

#include "core/runtime.h"

// Where `codes` is not NULL, this byte means "see `codes` at the same index".
enum { JF_WIDE_MARK = '?' };

// A view of characters.
typedef struct {
  const char *bytes;
  const uint32_t *codes;
  size_t length;
} Characters;

static inline uint32_t jf_character_at(Characters text, size_t index) {
  uint8_t byte = (uint8_t)text.bytes[index];
  return byte == JF_WIDE_MARK && text.codes != NULL ? text.codes[index] : byte;
}

static inline Characters jf_characters_part(Characters text, size_t start, size_t length) {
  return (Characters){text.bytes + start, text.codes != NULL ? text.codes + start : NULL, length};
}

// Assigns to a character variable of `bytes` bytes, padding with blanks.
void jf_characters_assign(Characters text, char *variable, JfTypeCode type, size_t bytes);

// Growable storage for characters. `codes` is NULL until jf_line_widen.
typedef struct {
  char *bytes;
  uint32_t *codes;
  size_t length;
  size_t capacity;
} Line;

static inline Characters jf_line_view(const Line *line) {
  return (Characters){line->bytes, line->codes, line->length};
}

// Without the memory, the first gives false and the second ends the program.
bool jf_line_try_reserve(Line *line, size_t capacity);
void jf_line_reserve(Line *line, size_t capacity);

// Lets the line hold characters beyond ASCII. Those that it has must be plain bytes.
void jf_line_widen(Line *line);

// Stores a character below `capacity`. In a line that is not wide, one above 255 becomes '?'.
static inline void jf_line_set(Line *line, size_t index, uint32_t code) {
  bool plain = code <= (line->codes != NULL ? 0x7F : 0xFF);
  line->bytes[index] = (char)(plain ? code : JF_WIDE_MARK);
  if (line->codes != NULL) {
    line->codes[index] = code;
  }
}

void jf_line_append(Line *line, uint32_t code);

void jf_line_free(Line *line);

// Replaces a wide line's contents. A byte that is not valid UTF-8 stands for itself.
void jf_line_decode_utf8(Line *line, const char *bytes, size_t count);

enum { JF_UTF8_BYTES = 8 };  // room for any character

// Gives the number of bytes that `code` takes.
size_t jf_encode_utf8(uint32_t code, char bytes[static JF_UTF8_BYTES]);

#endif
