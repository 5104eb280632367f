// Parses formats. Commas are optional wherever the meaning is clear without them.
#include "io/format.h"

#include <stdlib.h>

#include "io/statement.h"
#include "program/program.h"
#include "program/text.h"

// Repeats that take no item multiply, and a few of them would keep a statement busy for years.
enum { MAX_STEPS = 10000000 };

enum { END_OF_TEXT = -1, SHOWN_CHARACTERS = 100 };

typedef struct {
  JfIoStatement *statement;
  const char *text;
  size_t length;
  size_t at;
  Format *format;
  int count;
  int capacity;
  size_t strings_used;
  int last_data_edit;
  int depth;
  int groups[JF_MAX_FORMAT_DEPTH];
  int64_t steps[JF_MAX_FORMAT_DEPTH + 1];  // that take no item, in one pass at each depth
} Parser;

typedef enum { PLAIN, POSITION, WIDTH, WIDTH_DIGITS, WIDTH_DIGITS_EXPONENT } Operands;

typedef struct {
  const char *name;
  EditKind kind;
  Operands operands;
  int value;
} Spelling;

// A name comes before any that it starts with.
static const Spelling spellings[] = {
    {"AT", EDIT_AT, PLAIN, JF_ABSENT},
    {"A", EDIT_A, WIDTH, 0},
    {"BN", EDIT_BLANK, PLAIN, BLANK_NULL},
    {"BZ", EDIT_BLANK, PLAIN, BLANK_ZERO},
    {"B", EDIT_B, WIDTH_DIGITS, 0},
    {"DC", EDIT_DECIMAL, PLAIN, DECIMAL_COMMA},
    {"DP", EDIT_DECIMAL, PLAIN, DECIMAL_POINT},
    {"DT", EDIT_DT, PLAIN, 0},
    {"D", EDIT_D, WIDTH_DIGITS_EXPONENT, 0},
    {"EN", EDIT_EN, WIDTH_DIGITS_EXPONENT, 0},
    {"ES", EDIT_ES, WIDTH_DIGITS_EXPONENT, 0},
    {"EX", EDIT_EX, WIDTH_DIGITS_EXPONENT, 0},
    {"E", EDIT_E, WIDTH_DIGITS_EXPONENT, 0},
    {"F", EDIT_F, WIDTH_DIGITS, 0},
    {"G", EDIT_G, WIDTH_DIGITS_EXPONENT, 0},
    {"I", EDIT_I, WIDTH_DIGITS, 0},
    {"LZP", EDIT_LEADING_ZERO, PLAIN, ZERO_PRINT},
    {"LZS", EDIT_LEADING_ZERO, PLAIN, ZERO_SUPPRESS},
    {"LZ", EDIT_LEADING_ZERO, PLAIN, ZERO_PROCESSOR},
    {"L", EDIT_L, WIDTH, 0},
    {"O", EDIT_O, WIDTH_DIGITS, 0},
    {"Q", EDIT_Q, PLAIN, 0},
    {"RC", EDIT_ROUND, PLAIN, ROUND_COMPATIBLE},
    {"RD", EDIT_ROUND, PLAIN, ROUND_DOWN},
    {"RN", EDIT_ROUND, PLAIN, ROUND_NEAREST},
    {"RP", EDIT_ROUND, PLAIN, ROUND_PROCESSOR},
    {"RU", EDIT_ROUND, PLAIN, ROUND_UP},
    {"RZ", EDIT_ROUND, PLAIN, ROUND_ZERO},
    {"SP", EDIT_SIGN, PLAIN, SIGN_PLUS},
    {"SS", EDIT_SIGN, PLAIN, SIGN_SUPPRESS},
    {"S", EDIT_SIGN, PLAIN, SIGN_PROCESSOR},
    {"TL", EDIT_TL, POSITION, 0},
    {"TR", EDIT_TR, POSITION, 0},
    {"T", EDIT_T, POSITION, 0},
    {"Z", EDIT_Z, WIDTH_DIGITS, 0},
    {"/", EDIT_SLASH, PLAIN, 0},
    {":", EDIT_COLON, PLAIN, 0},
    {"$", EDIT_NO_ADVANCE, PLAIN, 0},
    {"\\", EDIT_NO_ADVANCE, PLAIN, 0},
};

static bool fail(Parser *parser, int status, const char *problem) {
  size_t shown = jf_trimmed_length(parser->text, jf_min_size(parser->length, SHOWN_CHARACTERS));
  return jf_io_fail(parser->statement, status, "%s at column %zu of the format %.*s", problem,
                    jf_min_size(parser->at + 1, parser->length), (int)shown, parser->text);
}

// The next character that is not white space, in upper case.
static int peek(Parser *parser) {
  for (; parser->at < parser->length; parser->at++) {
    int c = (uint8_t)parser->text[parser->at];
    if (!jf_is_blank(c) && c != '\r' && c != '\n') {
      return jf_upper(c);
    }
  }
  return END_OF_TEXT;
}

static bool accept(Parser *parser, int c) {
  bool found = peek(parser) == c;
  parser->at += found;
  return found;
}

static bool accept_word(Parser *parser, const char *word) {
  size_t start = parser->at;
  while (*word != '\0' && accept(parser, *word)) {
    word++;
  }
  if (*word != '\0') {
    parser->at = start;
  }
  return *word == '\0';
}

static int number(Parser *parser) {
  if (parser->statement->format.value_count > 0 && accept_word(parser, "<>")) {
    return JF_FIRST_VARIABLE + parser->format->variables++;
  }
  if (!jf_is_digit(peek(parser))) {
    return JF_ABSENT;
  }
  int value = 0;
  for (; jf_is_digit(peek(parser)); parser->at++) {
    if (__builtin_mul_overflow(value, 10, &value) ||
        __builtin_add_overflow(value, peek(parser) - '0', &value)) {
      fail(parser, IO_FORMAT_NUMBER, "a number is too large");
      return 1;
    }
  }
  return value;
}

static int required_number(Parser *parser) {
  int value = number(parser);
  if (value == JF_ABSENT) {
    fail(parser, IO_FORMAT_NUMBER, "a number is missing");
  }
  return value;
}

static void count_steps(Parser *parser, int64_t steps, int repeat) {
  parser->steps[parser->depth] += repeat > 0 ? steps * repeat : steps;
  if (parser->steps[parser->depth] > MAX_STEPS && jf_ok(parser->statement)) {
    fail(parser, IO_FORMAT_NUMBER,
         "descriptors that take no item are repeated more than 10,000,000 times");
  }
}

static Edit *add(Parser *parser, EditKind kind, int repeat, int value) {
  Format *format = parser->format;
  if (parser->count == parser->capacity) {
    parser->capacity = 2 * parser->capacity + 8;
    format->edits = jf_resize(format->edits, (size_t)parser->capacity * sizeof(Edit));
  }
  Edit *edit = &format->edits[parser->count];
  *edit = (Edit){
      .kind = kind, .repeat = repeat, .value = value, .digits = JF_ABSENT, .exponent = JF_ABSENT};
  if (jf_takes_item(edit)) {
    parser->last_data_edit = parser->count;
    format->edits_values |= kind != EDIT_A && kind != EDIT_Q;
  } else if (kind == EDIT_STRING || kind == EDIT_SLASH) {
    count_steps(parser, 1, repeat);
  } else {
    count_steps(parser, 1, 1);
  }
  parser->count++;
  return edit;
}

// Copies text to the format's own storage, which is as long as the format.
static const char *keep(Parser *parser, const char *text, size_t length) {
  char *copy = parser->format->strings + parser->strings_used;
  parser->strings_used += length;
  return memcpy(copy, text, length);
}

// Keeps the contents of the string that starts here.
static void keep_string(Parser *parser) {
  char quote = parser->text[parser->at++];
  while (parser->at < parser->length) {
    const char *c = &parser->text[parser->at++];
    if (*c == quote && (parser->at == parser->length || c[1] != quote)) {
      return;
    }
    parser->at += *c == quote;
    keep(parser, c, 1);
  }
  fail(parser, IO_FORMAT_STRING, "a string is not closed");
}

static void string(Parser *parser, int repeat) {
  size_t start = parser->strings_used;
  keep_string(parser);
  add(parser, EDIT_STRING, repeat, (int)(parser->strings_used - start))->text =
      parser->format->strings + start;
}

static void hollerith(Parser *parser, int length) {
  if (length <= 0 || (size_t)length > parser->length - parser->at) {
    fail(parser, IO_FORMAT_STRING, "H needs a count, and that many characters");
    return;
  }
  add(parser, EDIT_HOLLERITH, 1, length)->text =
      keep(parser, parser->text + parser->at, (size_t)length);
  parser->at += (size_t)length;
}

static void derived_type_operands(Parser *parser, Edit *edit) {
  size_t used = parser->strings_used;
  edit->text = keep(parser, "DT", 2);
  if (peek(parser) == '\'' || peek(parser) == '"') {
    keep_string(parser);
  }
  edit->width = (int)(parser->strings_used - used);
  size_t start = parser->at;
  if (accept(parser, '(')) {
    do {
      (void)(accept(parser, '-') || accept(parser, '+'));
      required_number(parser);
    } while (accept(parser, ','));
    if (!accept(parser, ')')) {
      fail(parser, IO_FORMAT_PARENTHESES, "the values of DT are not closed");
    }
  }
  edit->digits = (int)(parser->at - start);
  keep(parser, parser->text + start, parser->at - start);
}

static void operands(Parser *parser, Edit *edit, Operands wanted) {
  if (wanted == POSITION) {
    edit->value = required_number(parser);
    if (edit->kind == EDIT_T && edit->value == 0) {
      fail(parser, IO_FORMAT_NUMBER, "T needs a positive position");
    }
    return;
  }
  edit->width = number(parser);
  if (edit->kind == EDIT_A && edit->width == 0) {
    fail(parser, IO_FORMAT_NUMBER, "A needs a positive width");
  }
  if (wanted == WIDTH || edit->width == JF_ABSENT || !accept(parser, '.')) {
    return;
  }
  edit->digits = required_number(parser);
  // An E with no number is the start of the next descriptor.
  size_t start = parser->at;
  if (wanted == WIDTH_DIGITS_EXPONENT && accept(parser, 'E')) {
    edit->exponent = number(parser);
    parser->at = edit->exponent == JF_ABSENT ? start : parser->at;
  }
}

static void descriptor(Parser *parser, int count) {
  int first = peek(parser);
  for (const Spelling *spelling = spellings; spelling < spellings + JF_COUNT(spellings);
       spelling++) {
    if (spelling->name[0] != first || !accept_word(parser, spelling->name)) {
      continue;
    }
    Edit *edit = add(parser, spelling->kind, count == JF_ABSENT ? 1 : count, spelling->value);
    edit->name = spelling->name;
    if (count != JF_ABSENT && !jf_takes_item(edit) && edit->kind != EDIT_SLASH) {
      fail(parser, IO_FORMAT_NUMBER, "this descriptor cannot be repeated");
    } else if (edit->kind == EDIT_DT) {
      derived_type_operands(parser, edit);
    } else if (spelling->operands != PLAIN) {
      operands(parser, edit, spelling->operands);
    }
    return;
  }
  fail(parser, IO_FORMAT_SYNTAX, "Unexpected element");
}

static void open_group(Parser *parser, int repeat) {
  if (parser->depth == JF_MAX_FORMAT_DEPTH) {
    fail(parser, IO_FORMAT_DEPTH, "groups are nested more than 64 deep");
    return;
  }
  if (parser->depth == 0) {
    parser->format->reversion = parser->count;
  }
  parser->groups[parser->depth++] = parser->count;
  parser->steps[parser->depth] = 0;
  add(parser, EDIT_GROUP, repeat, 0);
}

static void close_group(Parser *parser) {
  int group = parser->groups[--parser->depth];
  int repeat = parser->format->edits[group].repeat;
  bool takes_items = parser->last_data_edit > group;
  count_steps(parser, parser->steps[parser->depth + 1], takes_items ? 1 : repeat);
  if (repeat == JF_ABSENT && !takes_items) {
    fail(parser, IO_NO_DATA_EDIT, "an unlimited group has no data edit descriptor");
  }
  add(parser, EDIT_GROUP_END, 1, group);
}

static void scale_factor(Parser *parser, int magnitude, bool negative) {
  if (magnitude == JF_ABSENT || magnitude > JF_MAX_SCALE || (negative && magnitude < 0)) {
    fail(parser, IO_FORMAT_SCALE, "P needs a scale factor of at most 4 digits");
    return;
  }
  add(parser, EDIT_SCALE, 1, negative ? -magnitude : magnitude);
}

static void item(Parser *parser) {
  if (accept_word(parser, "*(")) {
    open_group(parser, JF_ABSENT);
    return;
  }
  bool negative = accept(parser, '-');
  bool has_sign = negative || accept(parser, '+');
  int count = number(parser);
  int repeat = count == JF_ABSENT ? 1 : count;
  if (accept(parser, 'P')) {
    scale_factor(parser, count, negative);
  } else if (has_sign) {
    fail(parser, IO_FORMAT_SCALE, "only P may have a sign");
  } else if (accept(parser, 'X')) {
    add(parser, EDIT_TR, 1, repeat);
  } else if (accept(parser, 'H')) {
    hollerith(parser, count);
  } else if (count == 0) {
    fail(parser, IO_FORMAT_NUMBER, "a repeat count is zero");
  } else if (accept(parser, '(')) {
    open_group(parser, repeat);
  } else if (peek(parser) == '\'' || peek(parser) == '"') {
    string(parser, repeat);
  } else {
    descriptor(parser, count);
  }
}

static bool specification(Parser *parser) {
  if (!accept(parser, '(')) {
    return fail(parser, IO_FORMAT_PARENTHESES, "Missing initial left parenthesis");
  }
  while (jf_ok(parser->statement)) {
    if (peek(parser) == END_OF_TEXT) {
      fail(parser, IO_FORMAT_PARENTHESES, "a closing parenthesis is missing");
    } else if (accept(parser, ')')) {
      if (parser->depth == 0) {
        add(parser, EDIT_END, 1, 0);
        return true;
      }
      close_group(parser);
    } else if (!accept(parser, ',')) {
      item(parser);
    }
  }
  return false;
}

Format *jf_format_parse(JfIoStatement *statement, const char *text, size_t length) {
  Format *format = jf_resize(NULL, sizeof *format);
  *format = (Format){.users = 1, .strings = jf_resize(NULL, length)};
  Parser parser = {.statement = statement,
                   .text = text,
                   .length = length,
                   .format = format,
                   .last_data_edit = JF_ABSENT};
  if (!specification(&parser)) {
    jf_format_release(format);
    return NULL;
  }
  format->length = parser.at;
  format->text = memcpy(jf_resize(NULL, parser.at), text, parser.at);
  format->revertible = parser.last_data_edit >= format->reversion;
  return format;
}

void jf_format_release(Format *format) {
  if (format != NULL && --format->users == 0) {
    free(format->text);
    free(format->strings);
    free(format->edits);
    free(format);
  }
}
