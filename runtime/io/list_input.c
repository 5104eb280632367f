// List-directed input.
#include "io/defined.h"
#include "io/edit.h"
#include "io/list.h"
#include "io/quick_input.h"
#include "io/real_input.h"
#include "program/text.h"

void jf_list_start_input(JfIoStatement *statement) {
  ListState *list = &statement->list;
  list->repeats = 0;
  list->ended = false;
  list->after_value = statement->parent != NULL && statement->parent->list.after_value;
  list->in_namelist = statement->parent != NULL && statement->parent->style == &jf_namelist_input;
  statement->modes.blank = BLANK_NULL;
  jf_record_start(statement);
}

bool jf_list_ends_value(const JfIoStatement *statement, int c) {
  return jf_is_list_space(c) || c == jf_separator(&statement->modes) || c == '/' ||
         (statement->list.in_namelist && (c == '!' || c == '&' || c == '$'));
}

int jf_list_peek(JfIoStatement *statement) {
  Record *record = statement->record;
  while (jf_ok(statement)) {
    for (; record->position < record->input.length; record->position++) {
      int c = (uint8_t)record->input.bytes[record->position];
      if (c == '!' && statement->list.in_namelist) {
        break;
      }
      if (!jf_is_list_space(c)) {
        return c;
      }
    }
    jf_record_advance(statement);
  }
  return JF_END_OF_INPUT;
}

int jf_list_peek_value(JfIoStatement *statement) {
  int c = jf_list_peek(statement);
  if (statement->list.after_value && c == jf_separator(&statement->modes)) {
    statement->record->position++;
    c = jf_list_peek(statement);
  }
  statement->list.after_value = false;
  return c;
}

// Takes characters up to a separator, or to `closing`.
static Characters take_word(JfIoStatement *statement, int closing) {
  Characters rest = jf_record_rest(statement->record);
  size_t length = 0;
  bool in_parentheses = false;  // as in NaN(...)
  for (; length < rest.length; length++) {
    int c = (uint8_t)rest.bytes[length];
    if (c > '/' && c != ';') {
      continue;
    }
    if (jf_list_ends_value(statement, c) || (c == closing && !in_parentheses)) {
      break;
    }
    in_parentheses = c == '(' || (in_parentheses && c != ')');
  }
  statement->record->position += length;
  rest.length = length;
  return rest;
}

static void start_copy(JfIoStatement *statement) {
  Line *copy = &statement->list.copy;
  copy->length = 0;
  jf_line_reserve(copy, 0);
  if (statement->record->input.codes != NULL) {
    jf_line_widen(copy);
  }
}

static bool expect_separator(JfIoStatement *statement) {
  Characters rest = jf_record_rest(statement->record);
  return rest.length == 0 || jf_list_ends_value(statement, rest.bytes[0]) ||
         jf_io_fail(statement, IO_BAD_INPUT, "'%c' follows a value, with no separator",
                    rest.bytes[0]);
}

static void scan_string(JfIoStatement *statement) {
  ListState *list = &statement->list;
  Record *record = statement->record;
  uint32_t quote = (uint8_t)record->input.bytes[record->position++];
  start_copy(statement);
  while (jf_ok(statement)) {
    Characters rest = jf_record_rest(record);
    if (rest.length == 0) {
      jf_record_advance(statement);
      continue;
    }
    uint32_t c = jf_character_at(rest, 0);
    record->position++;
    if (c == quote && (rest.length == 1 || jf_character_at(rest, 1) != quote)) {
      expect_separator(statement);
      break;
    }
    record->position += c == quote;
    jf_line_append(&list->copy, c);
  }
  list->kind = VALUE_QUOTED;
  list->value = jf_line_view(&list->copy);
}

// Appends a word to the copy, and gives its length.
static size_t copy_word(JfIoStatement *statement, int closing) {
  Characters word = take_word(statement, closing);
  for (size_t i = 0; i < word.length; i++) {
    jf_line_append(&statement->list.copy, jf_character_at(word, i));
  }
  return word.length;
}

// Copies one part of a complex value, and takes the character that must follow it.
static bool scan_part(JfIoStatement *statement, int follower) {
  jf_list_peek(statement);
  if (copy_word(statement, ')') == 0 || jf_list_peek(statement) != follower) {
    return jf_io_fail(statement, IO_BAD_INPUT, "Bad complex value");
  }
  statement->record->position++;
  return true;
}

static void scan_pair(JfIoStatement *statement) {
  ListState *list = &statement->list;
  statement->record->position++;
  start_copy(statement);
  if (scan_part(statement, jf_separator(&statement->modes))) {
    list->split = list->copy.length;
    (void)(scan_part(statement, ')') && expect_separator(statement));
  }
  list->kind = VALUE_PAIR;
  list->value = jf_line_view(&list->copy);
}

// Takes the "r*" that may come before a value.
static size_t scan_repeat(JfIoStatement *statement) {
  Characters rest = jf_record_rest(statement->record);
  size_t length = 0;
  while (length < rest.length && jf_is_digit(rest.bytes[length])) {
    length++;
  }
  if (length == 0 || length == rest.length || rest.bytes[length] != '*') {
    return 1;
  }
  statement->record->position += length + 1;
  int64_t count = 0;
  Item item = {(char *)&count, JF_TYPE_CODE_INTEGER_8, sizeof count};
  if (!jf_parse_integer(jf_characters_part(rest, 0, length), false, &item) || count == 0) {
    jf_io_fail(statement, IO_BAD_INPUT, "Bad repeat count '%.*s'", (int)length, rest.bytes);
  }
  return (size_t)count;
}

void jf_list_take_word(JfIoStatement *statement, size_t length) {
  ListState *list = &statement->list;
  Record *record = statement->record;
  size_t end = record->position + length;
  list->repeats = scan_repeat(statement);
  start_copy(statement);
  for (; record->position < end; record->position++) {
    jf_line_append(&list->copy, jf_character_at(record->input, record->position));
  }
  list->kind = VALUE_BARE;
  list->value = jf_line_view(&list->copy);
  list->after_value = true;
}

static void scan_value(JfIoStatement *statement, const Item *item) {
  ListState *list = &statement->list;
  int c = jf_list_peek_value(statement);
  list->kind = VALUE_NULL;
  list->repeats = 1;
  list->after_value = true;
  list->ended = c == '/';
  if (c == JF_END_OF_INPUT || list->ended) {
    return;
  }
  list->repeats = scan_repeat(statement);
  Characters rest = jf_record_rest(statement->record);
  if (rest.length == 0 || jf_list_ends_value(statement, rest.bytes[0])) {
    return;
  }
  if (rest.bytes[0] == '\'' || rest.bytes[0] == '"') {
    scan_string(statement);
  } else if (rest.bytes[0] == '(' && !jf_is_character(item->type)) {
    scan_pair(statement);
  } else {
    list->kind = VALUE_BARE;
    list->value = take_word(statement, JF_END_OF_INPUT);
  }
}

// Unlike a formatted field, a value needs a digit before any exponent.
static bool convert_real(const Modes *modes, Characters text, const Item *item) {
  size_t at = text.bytes[0] == '+' || text.bytes[0] == '-';
  at += at < text.length && text.bytes[at] == jf_decimal_symbol(modes);
  int first = at < text.length ? jf_upper(text.bytes[at]) : ' ';
  return (jf_is_digit(first) || first == 'I' || first == 'N') &&
         jf_parse_real(text, modes, 0, item);
}

static bool convert_complex(const JfIoStatement *statement, const Item *item) {
  const ListState *list = &statement->list;
  Item real = jf_item_part(item, 0);
  Item imaginary = jf_item_part(item, 1);
  // As in Classic Flang, a real value will do.
  if (list->kind == VALUE_BARE && convert_real(&statement->modes, list->value, &real)) {
    memset(imaginary.address, 0, imaginary.bytes);
    return true;
  }
  return list->kind == VALUE_PAIR &&
         convert_real(&statement->modes, jf_characters_part(list->value, 0, list->split), &real) &&
         convert_real(
             &statement->modes,
             jf_characters_part(list->value, list->split, list->value.length - list->split),
             &imaginary);
}

// Any characters may follow the T or F, but in a namelist these show that another value is lost.
static bool hides_value(const ListState *list) {
  for (size_t i = 0; list->in_namelist && i < list->value.length; i++) {
    char c = list->value.bytes[i];
    if (c == '=' || c == ',' || c == ';') {
      return true;
    }
  }
  return false;
}

static bool convert(const JfIoStatement *statement, const Item *item) {
  const ListState *list = &statement->list;
  if (jf_is_complex(item->type)) {
    return convert_complex(statement, item);
  }
  if (jf_is_character(item->type) && list->kind != VALUE_PAIR) {
    jf_characters_assign(list->value, item->address, item->type, item->bytes);
    return true;
  }
  if (list->kind != VALUE_BARE) {
    return false;
  }
  if (jf_is_real(item->type)) {
    return convert_real(&statement->modes, list->value, item);
  }
  return jf_is_integral(item->type) ? jf_parse_integer(list->value, false, item)
                                    : !hides_value(list) && jf_parse_logical(list->value, item);
}

static bool is_number(const Item *item) {
  return jf_is_integer(item->type) || jf_is_real(item->type);
}

void jf_list_read(JfIoStatement *statement, const Item *item) {
  ListState *list = &statement->list;
  if (list->repeats == 0) {
    if (is_number(item) && jf_list_peek_value(statement) != JF_END_OF_INPUT &&
        jf_quick_read_list(statement, item, 1) == 1) {
      list->kind = VALUE_BARE;
      return;
    }
    scan_value(statement, item);
  }
  list->repeats--;
  if (list->kind != VALUE_NULL && jf_ok(statement) && !convert(statement, item)) {
    jf_fail_input(statement, list->value, item);
  }
}

void jf_list_read_defined(JfIoStatement *statement, const DefinedIo *defined, char *address) {
  ListState *list = &statement->list;
  if (list->repeats > 0) {
    list->repeats--;
    if (list->kind != VALUE_NULL) {
      jf_io_fail(statement, IO_BAD_INPUT, "a repeated value cannot be read by a defined procedure");
    }
    return;
  }
  int c = jf_list_peek_value(statement);
  list->after_value = true;
  list->ended = c == '/';
  if (c != JF_END_OF_INPUT && !list->ended && c != jf_separator(&statement->modes)) {
    Text iotype =
        statement->style == &jf_list_input ? JF_TEXT("LISTDIRECTED") : JF_TEXT("NAMELIST");
    jf_call_defined(statement, defined, address, iotype, JF_TEXT(""));
  }
}

static bool transfer_defined(JfIoStatement *statement, const DefinedIo *defined, char *address) {
  if (!statement->list.ended) {
    jf_list_read_defined(statement, defined, address);
  }
  return true;
}

static void transfer(JfIoStatement *statement, const Item *first, size_t count) {
  for (size_t i = 0; i < count && !statement->list.ended && jf_ok(statement); i++) {
    Item item = jf_item_at(first, i);
    if (statement->list.repeats == 0 && is_number(first)) {
      i += jf_quick_read_list(statement, &item, count - i);
      if (i == count) {
        return;
      }
      item = jf_item_at(first, i);
    }
    jf_list_read(statement, &item);
  }
}

const Style jf_list_input = {"list-directed", true, jf_list_start_input, transfer, jf_record_finish,
                             transfer_defined};
