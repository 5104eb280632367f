// A format specification, parsed.
#ifndef JFLANG_IO_FORMAT_H
#define JFLANG_IO_FORMAT_H

#include <limits.h>

#include "core/runtime.h"

enum {
  JF_MAX_FORMAT_DEPTH = JF_FORMAT_LIMIT_DEPTH,
  JF_MAX_SCALE = JF_FORMAT_LIMIT_SCALE,
  JF_ABSENT = -1
};

// A number from JF_FIRST_VARIABLE to JF_LAST_VARIABLE stands for a variable format expression.
enum { JF_FIRST_VARIABLE = INT_MIN, JF_LAST_VARIABLE = INT_MIN / 2 };

// What the edit descriptors of formats.spec, strings and parentheses do.
typedef enum {
  EDIT_I,
  EDIT_B,
  EDIT_O,
  EDIT_Z,
  EDIT_F,
  EDIT_E,
  EDIT_D,
  EDIT_EN,
  EDIT_ES,
  EDIT_EX,
  EDIT_G,
  EDIT_L,
  EDIT_A,
  EDIT_AT,
  EDIT_Q,
  EDIT_DT,
  EDIT_STRING,
  EDIT_HOLLERITH,
  EDIT_GROUP,
  EDIT_GROUP_END,
  EDIT_END,
  EDIT_SLASH,
  EDIT_COLON,
  EDIT_NO_ADVANCE,
  EDIT_T,
  EDIT_TL,
  EDIT_TR,
  EDIT_SCALE,
  EDIT_BLANK,
  EDIT_DECIMAL,
  EDIT_LEADING_ZERO,
  EDIT_ROUND,
  EDIT_SIGN,
} EditKind;

typedef struct {
  EditKind kind;
  int repeat;  // JF_ABSENT in an unlimited group
  union {
    int width;  // w, or the length of `text`
    int value;  // a position, a scale factor or a mode; in EDIT_GROUP_END, the index of its group
  };
  int digits;    // d or m
  int exponent;  // e
  bool takes_item;
  bool wide_exponent;  // with no e, the exponent has one digit more than usual
  bool keeps_digits;   // G with a scale factor of 1 has d digits in all, even with an exponent
  const char
      *text;  // a string without its quotes; for DT, its iotype and then `digits` bytes of v-list
  const char *name;  // for messages
} Edit;

typedef struct {
  int users;
  char *text;     // up to the closing parenthesis
  size_t length;  // of `text`
  char *strings;
  Edit *edits;        // the last is EDIT_END
  int variables;      // how many variable format expressions it has
  int reversion;      // where to go on when items remain at the end
  bool edits_values;  // it has data edit descriptors other than A and Q
  bool revertible;    // a data edit descriptor follows `reversion`
} Format;

// Gives a format with one user, or NULL after failing the statement.
Format *jf_format_parse(JfIoStatement *statement, const char *text, size_t length);

// Drops a user, and frees the format with the last. NULL is allowed.
void jf_format_release(Format *format);

#endif
