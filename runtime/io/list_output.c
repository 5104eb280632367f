// List-directed output: strings, separators and the breaks between records.
#include "io/defined.h"
#include "io/list.h"

enum { CLASSIC_LAST_COLUMN = 79 };

char jf_list_delimiter(const JfIoStatement *statement) {
  const Modes *modes = &statement->modes;
  if (!modes->delim_given && statement->style == &jf_namelist_output &&
      jf_has_gnu_layout(statement)) {
    return '"';
  }
  static const char delimiters[] = {
      [DELIM_NONE] = '\0', [DELIM_APOSTROPHE] = '\'', [DELIM_QUOTE] = '"'};
  return delimiters[modes->delim];
}

static size_t string_length(const JfIoStatement *statement, const Item *item) {
  size_t length = jf_item_length(item);
  char quote = jf_list_delimiter(statement);
  if (quote == '\0') {
    return length;
  }
  size_t quotes = 2;
  for (size_t i = 0; i < length; i++) {
    quotes += jf_item_character(item, i) == (uint32_t)quote;
  }
  return length + quotes;
}

static size_t room_left(const Record *record) {
  return record->room > record->position ? record->room - record->position : 0;
}

static void put_plain_string(JfIoStatement *statement, const Item *item) {
  size_t length = jf_item_length(item);
  for (size_t done = 0; done < length && jf_ok(statement);) {
    if (room_left(statement->record) == 0 && jf_record_advance(statement)) {
      jf_record_put(statement, " ", 1);
    }
    size_t part = jf_min_size(length - done, jf_max_size(room_left(statement->record), 1));
    jf_record_put_characters(statement, item, done, part);
    done += part;
  }
}

// A delimited string goes on in the first column of the next record. A doubled quote stays whole.
static void put_string_piece(JfIoStatement *statement, const Item *text, size_t index,
                             size_t copies) {
  if (room_left(statement->record) < copies) {
    jf_record_advance(statement);
  }
  for (size_t i = 0; i < copies; i++) {
    jf_record_put_characters(statement, text, index, 1);
  }
}

void jf_list_put_string(JfIoStatement *statement, const Item *item) {
  char quote = jf_list_delimiter(statement);
  if (quote == '\0') {
    put_plain_string(statement, item);
    return;
  }
  Item quote_item = {&quote, JF_TYPE_CODE_CHARACTER_1, 1};
  put_string_piece(statement, &quote_item, 0, 1);
  for (size_t i = 0; i < jf_item_length(item) && jf_ok(statement); i++) {
    put_string_piece(statement, item, i, jf_item_character(item, i) == (uint32_t)quote ? 2 : 1);
  }
  put_string_piece(statement, &quote_item, 0, 1);
}

static size_t last_column(const JfIoStatement *statement) {
  bool fills_record = jf_has_gnu_layout(statement) || statement->is_internal ||
                      statement->unit->connection.record_length > 0;
  return fills_record ? statement->record->room : CLASSIC_LAST_COLUMN;
}

static bool in_last_record(const JfIoStatement *statement) {
  return statement->is_internal && statement->internal->next + 1 >= statement->internal->count;
}

// Writes the blanks before a value of `length` characters, in a new record if it needs one.
static bool separate(JfIoStatement *statement, size_t blanks, size_t length) {
  Record *record = statement->record;
  if (record->position > 0 && record->position + blanks + length > last_column(statement) &&
      !in_last_record(statement) && !jf_record_advance(statement)) {
    return false;
  }
  return jf_record_repeat(statement, ' ', record->position == 0 ? 1 : blanks);
}

static void put_string(JfIoStatement *statement, const Item *item) {
  bool plain = statement->modes.delim == DELIM_NONE;
  size_t blanks = plain && statement->list.after_plain_text ? 0 : 1;
  if (separate(statement, blanks, string_length(statement, item))) {
    jf_list_put_string(statement, item);
  }
  statement->list.after_plain_text = plain;
  statement->list.only_numbers = false;
}

// Leaves one blank of each run.
static void squeeze(Record *record) {
  Line *line = &record->line;
  size_t kept = 0;
  for (size_t i = 0; i < line->length; i++) {
    if (line->bytes[i] != ' ' || (i + 1 < line->length && line->bytes[i + 1] != ' ')) {
      jf_line_set(line, kept++, (uint8_t)line->bytes[i]);
    }
  }
  line->length = record->position = kept;
}

static void put_edited(JfIoStatement *statement, char *text, size_t length, size_t blanks) {
  // Programs size their internal files for other compilers' widths. Padding is not worth an error.
  const Record *record = statement->record;
  if (blanks + length > (in_last_record(statement) ? room_left(record) : record->room)) {
    length = jf_remove_blanks(text, length);
    blanks = 1;
    if (in_last_record(statement) && blanks + length > room_left(record) &&
        statement->list.only_numbers) {
      squeeze(statement->record);
    }
  }
  if (separate(statement, blanks, length)) {
    jf_record_put(statement, text, length);
  }
}

// A value is edited where it will most likely stay.
static void put_value(JfIoStatement *statement, const Item *item) {
  Record *record = statement->record;
  char text[JF_LIST_VALUE_BYTES];
  size_t blanks = jf_is_complex(item->type) && !jf_has_gnu_layout(statement) ? 2 : 1;
  char *place = blanks == 1 ? jf_record_open_end(record, 1 + JF_LIST_VALUE_BYTES) : NULL;
  size_t length = jf_list_edit(statement, item, place != NULL ? place + 1 : text);
  if (place == NULL) {
    put_edited(statement, text, length, blanks);
  } else if (jf_record_extend(record, 1 + length, last_column(statement))) {
    *place = ' ';
  } else {
    put_edited(statement, memcpy(text, place + 1, length), length, blanks);
  }
  statement->list.after_plain_text = false;
}

static void start(JfIoStatement *statement) {
  statement->list.after_plain_text = false;
  jf_record_start(statement);
  statement->list.only_numbers = statement->parent == NULL;
}

static void transfer(JfIoStatement *statement, const Item *first, size_t count) {
  for (size_t i = 0; i < count && jf_ok(statement); i++) {
    Item item = jf_item_at(first, i);
    if (jf_is_character(item.type)) {
      put_string(statement, &item);
    } else {
      put_value(statement, &item);
    }
  }
}

static bool transfer_defined(JfIoStatement *statement, const DefinedIo *defined, char *address) {
  statement->list.only_numbers = false;
  if (separate(statement, 1, 0)) {
    jf_call_defined(statement, defined, address, JF_TEXT("LISTDIRECTED"), JF_TEXT(""));
  }
  return true;
}

const Style jf_list_output = {"list-directed", true, start, transfer, jf_record_finish,
                              transfer_defined};
