#include "io/namelist_group.h"

#include <unistd.h>

#include "program/text.h"

enum { LOOK_AHEAD_BYTES = 16384 };

static bool is_name_character(int c) { return jf_is_letter(c) || jf_is_digit(c) || c == '_'; }

static bool is_quote(int c) { return c == '\'' || c == '"'; }

static bool is_group_mark(int c) { return c == '&' || c == '$'; }

static bool is_end(Text name) { return jf_spells(name.start, name.length, "END", 3); }

static Characters after(Characters text, size_t count) {
  return jf_characters_part(text, count, text.length - count);
}

Text jf_name_at(Characters text) {
  size_t length = 0;
  while (length < text.length && is_name_character(text.bytes[length])) {
    length++;
  }
  return (Text){text.bytes, length};
}

bool jf_at_group_start(const JfIoStatement *statement) {
  Characters rest = jf_record_rest(statement->record);
  return rest.length > 1 && is_group_mark(rest.bytes[0]) && jf_is_letter(rest.bytes[1]) &&
         !is_end(jf_name_at(after(rest, 1)));
}

// A doubled quote counts as two strings.
static void skip_string(JfIoStatement *statement, int quote) {
  Record *record = statement->record;
  while (jf_ok(statement)) {
    Characters rest = jf_record_rest(record);
    const char *end = memchr(rest.bytes, quote, rest.length);
    if (end != NULL) {
      record->position += (size_t)(end - rest.bytes) + 1;
      return;
    }
    jf_record_advance(statement);
  }
}

static bool starts_word(const JfIoStatement *statement) {
  const Record *record = statement->record;
  int before = record->position > 0 ? record->input.bytes[record->position - 1] : ' ';
  return jf_is_list_space(before) || is_quote(before) || strchr("=*,;/", before) != NULL;
}

// Quotes count only among the values of another group: stray text has apostrophes.
bool jf_find_group(JfIoStatement *statement) {
  enum { BETWEEN_GROUPS, AFTER_NAME, AMONG_VALUES } place = BETWEEN_GROUPS;
  Text wanted = statement->values[JF_IO_SPECIFIER_NML].text;
  for (int c = jf_list_peek(statement); c != JF_END_OF_INPUT; c = jf_list_peek(statement)) {
    bool is_first = starts_word(statement);
    bool starts_group = is_first && jf_at_group_start(statement);
    statement->record->position++;
    Text name = jf_name_at(jf_record_rest(statement->record));
    if (is_group_mark(c) && jf_spells(name.start, name.length, wanted.start, wanted.length)) {
      statement->record->position += name.length;
      return true;
    }
    if (statement->parent != NULL && statement->parent->list.in_namelist) {
      return jf_io_fail(statement, IO_NAMELIST_SYNTAX, "the value does not start with &%.*s",
                        (int)wanted.length, wanted.start);
    }
    if (starts_group) {
      place = AFTER_NAME;
    } else if (c == '=' && place == AFTER_NAME) {
      place = AMONG_VALUES;
    } else if (is_quote(c) && is_first && place == AMONG_VALUES) {
      skip_string(statement, c);
    } else if ((is_group_mark(c) && is_first) || (c == '/' && name.length == 0)) {
      place = BETWEEN_GROUPS;
    }
  }
  return false;
}

static size_t copy_internal_records(const InternalFile *file, char *text) {
  const Array *records = &file->records;
  size_t length = 0;
  for (size_t next = file->next; next < file->count && length < LOOK_AHEAD_BYTES; next++) {
    Item record = {records->base + jf_array_offset(records, next), records->type,
                   records->element_bytes};
    for (size_t i = 0; i < jf_item_length(&record) && length + 1 < LOOK_AHEAD_BYTES; i++) {
      uint32_t c = jf_item_character(&record, i);
      text[length] = (char)(c > UINT8_MAX ? JF_WIDE_MARK : c);
      length += c != ' ' || (length > 0 && text[length - 1] != ' ');
    }
    text[length++] = '\n';
  }
  return length;
}

// Copies the start of what follows the current record, and does not wait for a pipe or a terminal.
static size_t look_ahead(const JfIoStatement *statement, char text[LOOK_AHEAD_BYTES]) {
  if (statement->is_internal) {
    return copy_internal_records(statement->internal, text);
  }
  const Stream *stream = &statement->unit->stream;
  size_t length = jf_min_size(jf_stream_available(stream), LOOK_AHEAD_BYTES);
  memcpy(text, stream->buffer + stream->cursor, length);
  if (stream->seekable) {
    ssize_t more = pread(stream->descriptor, text + length, LOOK_AHEAD_BYTES - length,
                         jf_stream_position(stream) + (int64_t)length);
    length += more > 0 ? (size_t)more : 0;
  }
  return length;
}

typedef enum { SHOWS_NOTHING, SHOWS_SAME_GROUP, SHOWS_NEXT_GROUP } Evidence;

static Evidence examine(Characters text) {
  bool in_comment = false;
  for (size_t i = 0; i < text.length; i++) {
    char c = text.bytes[i];
    in_comment = c == '!' || (in_comment && c != '\n');
    if (!in_comment && (c == '=' || c == '/')) {
      return SHOWS_SAME_GROUP;
    }
    if (!in_comment && is_group_mark(c)) {
      return is_end(jf_name_at(after(text, i + 1))) ? SHOWS_SAME_GROUP : SHOWS_NEXT_GROUP;
    }
  }
  return SHOWS_NOTHING;
}

// Whether an assignment or the end of a group comes before the start of one, from `rest` on.
static bool group_goes_on(const JfIoStatement *statement, Characters rest) {
  Evidence evidence = examine(rest);
  if (evidence == SHOWS_NOTHING) {
    char text[LOOK_AHEAD_BYTES];
    evidence = examine((Characters){text, NULL, look_ahead(statement, text)});
  }
  return evidence == SHOWS_SAME_GROUP;
}

size_t jf_path_length(const JfIoStatement *statement) {
  Characters rest = jf_record_rest(statement->record);
  size_t length = 0;
  size_t slashes = 0;
  size_t first_slash = 0;
  for (; length < rest.length; length++) {
    char c = rest.bytes[length];
    if (c == '/') {
      first_slash = slashes++ == 0 ? length : first_slash;
    } else if (is_quote(c) && slashes == 0) {
      return 0;
    } else if (jf_list_ends_value(statement, c)) {
      break;
    }
  }
  if (slashes == 0) {
    return 0;
  }
  // A slash before any text is the standard's end of the group, so it takes more to doubt it.
  bool is_absolute = first_slash == 0 || rest.bytes[first_slash - 1] == '*';
  if (is_absolute && slashes == length - first_slash) {
    return 0;
  }
  if (group_goes_on(statement, after(rest, length))) {
    return length;
  }
  bool ends_group = rest.bytes[length - 1] == '/';
  if (is_absolute ? slashes == 1 || statement->list.kind == VALUE_QUOTED : slashes == ends_group) {
    return 0;
  }
  return length - ends_group;
}

// Whether no blank comes before the slash that was just taken.
static bool touches_value(const Record *record) {
  return record->position > 1 && !jf_is_list_space(record->input.bytes[record->position - 2]);
}

// Whether the slash before `rest` was meant to divide, as in `dt = 1/60` or `dt = 1/pi`.
static bool is_division(const JfIoStatement *statement, Characters rest) {
  if (statement->list.kind == VALUE_NULL || rest.length == 0) {
    return false;
  }
  if (rest.bytes[0] == '(' || is_quote(rest.bytes[0])) {
    return touches_value(statement->record) && group_goes_on(statement, rest);
  }
  size_t start = 0;
  while (start < rest.length && jf_is_list_space(rest.bytes[start])) {
    start++;
  }
  size_t end = start + (start < rest.length && rest.bytes[start] == '.');
  bool by_name = jf_is_letter(rest.bytes[0]) && statement->list.kind == VALUE_BARE &&
                 touches_value(statement->record);
  if (!by_name && (end == rest.length || !jf_is_digit(rest.bytes[end]))) {
    return false;
  }
  while (end < rest.length && !jf_list_ends_value(statement, rest.bytes[end])) {
    end++;
  }
  // After a blank may come a remark that starts with a number or a date.
  size_t next = end;
  while (next < rest.length && jf_is_list_space(rest.bytes[next])) {
    next++;
  }
  bool may_be_remark = start > 0 || (by_name && memchr(rest.bytes, '=', rest.length) == NULL);
  bool is_remark = may_be_remark && next < rest.length &&
                   (jf_is_letter(rest.bytes[next]) || (next == end && rest.bytes[next] == '/'));
  return !is_remark && group_goes_on(statement, after(rest, end));
}

void jf_end_group(JfIoStatement *statement) {
  int mark = jf_list_peek(statement);
  if (mark == JF_END_OF_INPUT) {
    return;
  }
  statement->record->position++;
  Characters rest = jf_record_rest(statement->record);
  Text name = jf_name_at(rest);
  if (mark == '/') {
    if (statement->parent == NULL && is_division(statement, rest)) {
      jf_io_fail(statement, IO_NAMELIST_SYNTAX,
                 "a slash between values ends the namelist group too soon");
    }
  } else if (is_end(name)) {
    statement->record->position += name.length;
  } else if (name.length > 0) {
    jf_io_fail(statement, IO_NAMELIST_SYNTAX, "the namelist group is not ended before %.*s",
               (int)name.length, name.start);
  } else if (mark == '&' && statement->parent == NULL && group_goes_on(statement, rest)) {
    jf_io_fail(statement, IO_NAMELIST_SYNTAX, "'&' does not continue a line of namelist input");
  }
}
