// Fortran's blank-padded strings.
#ifndef JFLANG_PROGRAM_TEXT_H
#define JFLANG_PROGRAM_TEXT_H

#include "core/runtime.h"

// Letter case and digits are ASCII's, whatever the locale.
static inline int jf_upper(int c) { return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c; }

static inline bool jf_is_letter(int c) { return jf_upper(c) >= 'A' && jf_upper(c) <= 'Z'; }

static inline bool jf_is_digit(int c) { return c >= '0' && c <= '9'; }

static inline bool jf_is_blank(int c) { return c == ' ' || c == '\t'; }

// The value of a hexadecimal digit, or 16 for any other character.
static inline unsigned jf_digit_value(int c) {
  if (jf_is_digit(c)) {
    return (unsigned)(c - '0');
  }
  return jf_upper(c) >= 'A' && jf_upper(c) <= 'F' ? (unsigned)(jf_upper(c) - 'A' + 10) : 16;
}

size_t jf_trimmed_length(const char *text, size_t length);

// Whether `text` spells `word`, in any letter case.
bool jf_spells(const char *text, size_t length, const char *word, size_t word_length);

// A copy without trailing blanks that ends in a NUL. The caller frees it.
char *jf_c_string(const char *text, size_t length);

// Assigns a C string to a character variable.
void jf_assign_text(char *variable, size_t length, const char *value);

#endif
