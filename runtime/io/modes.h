// The properties of a connection. Each enum is in the order of its keywords in modes.c.
#ifndef JFLANG_IO_MODES_H
#define JFLANG_IO_MODES_H

#include "core/runtime.h"

enum { ANSWER_NO, ANSWER_YES };
enum { ACCESS_SEQUENTIAL, ACCESS_DIRECT, ACCESS_STREAM, ACCESS_APPEND };
enum { ACTION_READWRITE, ACTION_READ, ACTION_WRITE };
enum { FORM_FORMATTED, FORM_UNFORMATTED, FORM_BINARY, FORM_UNDECIDED };
enum { POSITION_ASIS, POSITION_REWIND, POSITION_APPEND };
enum { ENCODING_DEFAULT, ENCODING_UTF_8 };
enum { CONVERT_NATIVE, CONVERT_SWAP, CONVERT_BIG_ENDIAN, CONVERT_LITTLE_ENDIAN };
enum { DISPOSE_KEEP, DISPOSE_DELETE, DISPOSE_SAVE };
enum { CARRIAGE_LIST, CARRIAGE_FORTRAN, CARRIAGE_NONE };
enum { STATUS_UNKNOWN, STATUS_OLD, STATUS_NEW, STATUS_REPLACE, STATUS_SCRATCH };

enum { BLANK_NULL, BLANK_ZERO };
enum { DECIMAL_POINT, DECIMAL_COMMA };
enum { DELIM_NONE, DELIM_APOSTROPHE, DELIM_QUOTE };
enum { SIGN_PROCESSOR, SIGN_PLUS, SIGN_SUPPRESS };
enum { ZERO_PROCESSOR, ZERO_PRINT, ZERO_SUPPRESS };
typedef enum {
  ROUND_PROCESSOR,
  ROUND_NEAREST,
  ROUND_COMPATIBLE,
  ROUND_UP,
  ROUND_DOWN,
  ROUND_ZERO
} Rounding;

// The modes that a statement or an edit descriptor may change.
typedef struct {
  uint8_t blank;
  uint8_t decimal;
  uint8_t delim;
  uint8_t pad;
  uint8_t round;
  uint8_t sign;
  uint8_t leading_zero;
  bool delim_given;
  int scale;
} Modes;

#define JF_DEFAULT_MODES ((Modes){.pad = ANSWER_YES})

static inline char jf_decimal_symbol(const Modes *modes) {
  return modes->decimal == DECIMAL_COMMA ? ',' : '.';
}

static inline char jf_separator(const Modes *modes) {
  return modes->decimal == DECIMAL_COMMA ? ';' : ',';
}

// The name of a specifier that takes keywords, and the keyword for one of its values.
const char *jf_specifier_name(JfIoSpecifier specifier);
const char *jf_keyword(JfIoSpecifier specifier, int value);

// Sets `value` from the statement's specifier, if it has one. A bad keyword fails the statement.
void jf_choose(JfIoStatement *statement, JfIoSpecifier specifier, uint8_t *value);

// As jf_choose for the STATUS= of CLOSE, whose keywords are those of DISPOSE=.
void jf_choose_disposal(JfIoStatement *statement, uint8_t *value);

// Applies the statement's BLANK=, DECIMAL= and their kin.
void jf_choose_modes(JfIoStatement *statement, Modes *modes);

#endif
