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

static const JfEditDescriptorRow descriptors[] = JF_EDIT_DESCRIPTOR_ROWS;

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

static Edit *append(Parser *parser, EditKind kind, int repeat, int value) {
  Format *format = parser->format;
  if (parser->count == parser->capacity) {
    parser->capacity = 2 * parser->capacity + 8;
    format->edits = jf_resize(format->edits, (size_t)parser->capacity * sizeof(Edit));
  }
  Edit *edit = &format->edits[parser->count++];
  *edit = (Edit){
      .kind = kind, .repeat = repeat, .value = value, .digits = JF_ABSENT, .exponent = JF_ABSENT};
  return edit;
}

static Edit *add_data(Parser *parser, EditKind kind, int repeat) {
  parser->last_data_edit = parser->count;
  parser->format->edits_values |= kind != EDIT_A && kind != EDIT_Q;
  Edit *edit = append(parser, kind, repeat, JF_ABSENT);
  edit->takes_item = true;
  return edit;
}

// Adds what takes no item.
static Edit *add(Parser *parser, EditKind kind, int repeat, int value) {
  count_steps(parser, 1, kind == EDIT_GROUP ? 1 : repeat);
  return append(parser, kind, repeat, value);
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

static void width_and_digits(Parser *parser, Edit *edit, JfEditFields fields) {
  edit->width = number(parser);
  if (fields == JF_EDIT_FIELDS_WIDTH || edit->width == JF_ABSENT || !accept(parser, '.')) {
    return;
  }
  edit->digits = required_number(parser);
  // An E with no number is the start of the next descriptor.
  size_t start = parser->at;
  if (fields == JF_EDIT_FIELDS_WIDTH_DIGITS_EXPONENT && accept(parser, 'E')) {
    edit->exponent = number(parser);
    parser->at = edit->exponent == JF_ABSENT ? start : parser->at;
  }
}

static void operands(Parser *parser, Edit *edit, JfEditFields fields) {
  switch (fields) {
    case JF_EDIT_FIELDS_NOTHING:
      break;
    case JF_EDIT_FIELDS_POSITION:
    case JF_EDIT_FIELDS_DISTANCE:
      edit->value = required_number(parser);
      if (fields == JF_EDIT_FIELDS_POSITION && edit->value == 0) {
        fail(parser, IO_FORMAT_NUMBER, "a position must be positive");
      }
      break;
    case JF_EDIT_FIELDS_POSITIVE_WIDTH:
      edit->width = number(parser);
      if (edit->width == 0) {
        fail(parser, IO_FORMAT_NUMBER, "this width must be positive");
      }
      break;
    case JF_EDIT_FIELDS_WIDTH:
    case JF_EDIT_FIELDS_WIDTH_DIGITS:
    case JF_EDIT_FIELDS_WIDTH_DIGITS_EXPONENT:
      width_and_digits(parser, edit, fields);
      break;
    case JF_EDIT_FIELDS_TYPE_VALUES:
      derived_type_operands(parser, edit);
      break;
  }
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

static const JfEditDescriptorRow *accept_descriptor(Parser *parser) {
  int first = peek(parser);
  for (const JfEditDescriptorRow *row = descriptors; row < descriptors + JF_COUNT(descriptors);
       row++) {
    if (row->spelling[0] == first && accept_word(parser, row->spelling)) {
      return row;
    }
  }
  return NULL;
}

static int repeat_count(Parser *parser, int count) {
  if (count == 0) {
    fail(parser, IO_FORMAT_NUMBER, "a repeat count is zero");
  }
  return count == JF_ABSENT ? 1 : count;
}

// `count` is the number before the descriptor.
static void descriptor(Parser *parser, const JfEditDescriptorRow *row, int count, bool negative) {
  EditKind kind = (EditKind)row->action;
  if (row->prefix == JF_EDIT_PREFIX_SCALE) {
    scale_factor(parser, count, negative);
  } else if (row->prefix == JF_EDIT_PREFIX_LENGTH) {
    hollerith(parser, count);
  } else if (row->prefix == JF_EDIT_PREFIX_COUNT) {
    add(parser, kind, 1, count == JF_ABSENT ? 1 : count);
  } else if (row->prefix == JF_EDIT_PREFIX_NOTHING && count != JF_ABSENT) {
    fail(parser, IO_FORMAT_NUMBER, "this descriptor cannot be repeated");
  } else {
    int repeat = repeat_count(parser, count);
    Edit *edit = row->role == JF_EDIT_ROLE_DATA ? add_data(parser, kind, repeat)
                                                : add(parser, kind, repeat, row->mode);
    edit->name = row->spelling;
    operands(parser, edit, row->fields);
  }
}

static void item(Parser *parser) {
  if (accept_word(parser, "*(")) {
    open_group(parser, JF_ABSENT);
    return;
  }
  bool negative = accept(parser, '-');
  bool has_sign = negative || accept(parser, '+');
  int count = number(parser);
  const JfEditDescriptorRow *row = accept_descriptor(parser);
  if (has_sign && (row == NULL || row->prefix != JF_EDIT_PREFIX_SCALE)) {
    fail(parser, IO_FORMAT_SCALE, "only P may have a sign");
  } else if (row != NULL) {
    descriptor(parser, row, count, negative);
  } else if (accept(parser, '(')) {
    open_group(parser, repeat_count(parser, count));
  } else if (peek(parser) == '\'' || peek(parser) == '"') {
    string(parser, repeat_count(parser, count));
  } else {
    fail(parser, IO_FORMAT_SYNTAX, "Unexpected element");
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
