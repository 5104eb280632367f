#include "io/record.h"

#include <errno.h>
#include <inttypes.h>

#include "io/text_file.h"

static Item internal_record(InternalFile *file) {
  const Array *records = &file->records;
  char *address = records->base + jf_array_offset(records, file->next++);
  return (Item){address, records->type, records->element_bytes};
}

static bool read_internal(JfIoStatement *statement) {
  InternalFile *file = statement->internal;
  if (file->next == file->count) {
    return jf_io_end_of_file(statement);
  }
  Item text = internal_record(file);
  Record *record = &file->record;
  record->terminated = true;
  record->input = (Characters){text.bytes > 0 ? text.address : "", NULL, text.bytes};
  if (text.type == JF_TYPE_CODE_CHARACTER_4) {
    record->line.length = 0;
    for (size_t i = 0; i < jf_item_length(&text); i++) {
      jf_line_append(&record->line, jf_item_character(&text, i));
    }
    record->input = jf_line_view(&record->line);
  }
  return true;
}

// Takes `length` bytes of the stream's buffer as the record, and moves on by `consumed`.
static void accept_input(Unit *unit, size_t length, size_t consumed) {
  Stream *stream = &unit->stream;
  Record *record = &unit->record;
  record->offset = jf_stream_position(stream);
  record->input = (Characters){stream->buffer + stream->cursor, NULL, length};
  if (record->line.codes != NULL) {
    jf_line_decode_utf8(&record->line, record->input.bytes, length);
    record->input = jf_line_view(&record->line);
  }
  stream->cursor += consumed;
  unit->next_record++;
}

static bool read_direct(JfIoStatement *statement) {
  Unit *unit = statement->unit;
  size_t length = (size_t)unit->connection.record_length;
  if (!jf_io_check(statement, jf_stream_fill(&unit->stream, length))) {
    return false;
  }
  length = jf_min_size(length, jf_stream_available(&unit->stream));
  if (length == 0) {
    return jf_io_fail(statement, IO_NO_SUCH_RECORD, "record %" PRId64 " does not exist",
                      unit->next_record);
  }
  unit->record.terminated = true;
  accept_input(unit, length, length);
  return true;
}

static bool read_line(JfIoStatement *statement) {
  TextLine line;
  if (!jf_find_line(statement, &line)) {
    return false;
  }
  statement->record->terminated = line.terminated;
  accept_input(statement->unit, line.length, line.consumed);
  return true;
}

static bool read_record(JfIoStatement *statement) {
  Record *record = statement->record;
  record->state = RECORD_NONE;
  record->position = record->left_limit = 0;
  record->input = (Characters){"", NULL, 0};
  bool found = false;
  if (statement->is_internal) {
    found = read_internal(statement);
  } else if (statement->unit->connection.access == ACCESS_DIRECT) {
    found = read_direct(statement);
  } else {
    found = read_line(statement);
  }
  record->state = found ? RECORD_READING : RECORD_NONE;
  return found;
}

static void measure_room(JfIoStatement *statement) {
  Record *record = statement->record;
  if (statement->is_internal && statement->internal->allocatable != NULL) {
    record->room = PTRDIFF_MAX;
  } else if (statement->is_internal) {
    const Array *records = &statement->internal->records;
    record->room = jf_item_length(&(Item){NULL, records->type, records->element_bytes});
  } else {
    size_t limit = (size_t)statement->unit->connection.record_length;
    record->room = limit > 0 ? limit - record->sent : PTRDIFF_MAX;
  }
}

void jf_record_start(JfIoStatement *statement) {
  Record *record = statement->record;
  if (jf_reading(statement)) {
    if (record->state == RECORD_NONE) {
      read_record(statement);
    }
  } else {
    if (record->state == RECORD_NONE) {
      record->line.length = record->position = record->sent = 0;
      record->state = RECORD_WRITING;
    }
    measure_room(statement);
  }
  record->left_limit = record->position;
}

static bool write_internal(JfIoStatement *statement) {
  InternalFile *file = statement->internal;
  if (file->next == file->count) {
    return jf_io_fail(statement, IO_INTERNAL_OVERRUN, "the internal file has no more records");
  }
  Record *record = &file->record;
  if (file->allocatable != NULL) {
    size_t width = file->records.type == JF_TYPE_CODE_CHARACTER_4 ? 4 : 1;
    _jf_fit_string(file->allocatable, file->records.type, (ptrdiff_t)(record->line.length * width),
                   file->length_rule);
    file->records.base = file->allocatable->base;
    file->records.element_bytes = (size_t)file->allocatable->element_bytes;
  }
  Item text = internal_record(file);
  jf_characters_assign(jf_line_view(&record->line), text.address, text.type, text.bytes);
  record->line.length = record->position = record->left_limit = 0;
  return true;
}

static bool write_record(JfIoStatement *statement) {
  if (statement->is_internal) {
    return write_internal(statement);
  }
  int error = jf_unit_send_record(statement->unit);
  measure_room(statement);
  return jf_io_check(statement, error);
}

bool jf_record_advance(JfIoStatement *statement) {
  return jf_reading(statement) ? read_record(statement) : write_record(statement);
}

static void finish_output(JfIoStatement *statement) {
  Record *record = statement->record;
  if (!statement->advancing && !statement->is_internal) {
    size_t done = jf_min_size(record->position, record->line.length);
    record->state = RECORD_WRITING;
    jf_io_check(statement, jf_unit_send(statement->unit, done));
    return;
  }
  if (jf_ok(statement) || record->line.length + record->sent > 0) {
    write_record(statement);
  }
  record->state = RECORD_NONE;
}

void jf_record_finish(JfIoStatement *statement) {
  if (statement->parent != NULL) {
    return;
  }
  if (!jf_reading(statement)) {
    finish_output(statement);
  } else if (statement->advancing || statement->status < IO_OK) {
    statement->record->state = RECORD_NONE;
  }
}

bool jf_record_make_room(JfIoStatement *statement, size_t count) {
  Record *record = statement->record;
  Line *line = &record->line;
  size_t end = record->position + count;
  bool is_addressable = end <= PTRDIFF_MAX;
  if (end > record->room && is_addressable) {
    return jf_io_fail(statement, statement->is_internal ? IO_INTERNAL_OVERRUN : IO_RECORD_OVERRUN,
                      "the output does not fit in a record of %zu characters",
                      record->room + record->sent);
  }
  if (!is_addressable || !jf_line_try_reserve(line, end)) {
    return jf_io_fail(statement, ENOMEM, "Not enough memory for a record of %zu characters", end);
  }
  if (record->position > line->length) {
    memset(line->bytes + line->length, ' ', record->position - line->length);
  }
  return true;
}

bool jf_record_put(JfIoStatement *statement, const char *bytes, size_t count) {
  if (count == 0) {
    return true;
  }
  char *place = jf_record_reserve(statement, count);
  if (place == NULL) {
    return false;
  }
  memcpy(place, bytes, count);
  Line *line = &statement->record->line;
  for (size_t i = 0; line->codes != NULL && i < count; i++) {
    line->codes[(size_t)(place - line->bytes) + i] = (uint8_t)bytes[i];
  }
  return true;
}

bool jf_record_repeat(JfIoStatement *statement, char byte, size_t count) {
  char *place = jf_record_reserve(statement, count);
  if (place != NULL) {
    memset(place, byte, count);
  }
  return place != NULL;
}

bool jf_record_put_characters(JfIoStatement *statement, const Item *item, size_t start,
                              size_t count) {
  if (item->type != JF_TYPE_CODE_CHARACTER_4) {
    return jf_record_put(statement, item->address + start, count);
  }
  size_t first = statement->record->position;
  if (jf_record_reserve(statement, count) == NULL) {
    return false;
  }
  for (size_t i = 0; i < count; i++) {
    jf_line_set(&statement->record->line, first + i, jf_item_character(item, start + i));
  }
  return true;
}

// Unlike a slash, this leaves the rest of the file alone: programs write bytes with A, at any POS=.
static bool put_newline(JfIoStatement *statement) {
  Record *record = statement->record;
  record->position = jf_max_size(record->position, record->line.length);
  bool sent = jf_record_put(statement, "\n", 1) &&
              jf_io_check(statement, jf_unit_send(statement->unit, record->line.length));
  record->left_limit = record->sent = 0;
  return sent;
}

// The index of the first newline from `start` on, or `count`.
static size_t find_newline(const Item *item, size_t start, size_t count) {
  if (item->type != JF_TYPE_CODE_CHARACTER_4 && start < count) {
    const char *found = memchr(item->address + start, '\n', count - start);
    return found != NULL ? (size_t)(found - item->address) : count;
  }
  while (start < count && jf_item_character(item, start) != '\n') {
    start++;
  }
  return start;
}

bool jf_record_put_lines(JfIoStatement *statement, const Item *item, size_t count) {
  size_t start = 0;
  for (size_t end; (end = find_newline(item, start, count)) < count; start = end + 1) {
    if (!jf_record_put_characters(statement, item, start, end - start) || !put_newline(statement)) {
      return false;
    }
  }
  return jf_record_put_characters(statement, item, start, count - start);
}

// Gives whether the field may still be used, padded with blanks.
static bool meet_end_of_record(JfIoStatement *statement, size_t available) {
  bool pads = statement->modes.pad == ANSWER_YES;
  if (statement->advancing) {
    return pads || jf_io_fail(statement, IO_RECORD_OVERRUN, "the record is too short");
  }
  if (available == 0 && !statement->record->terminated && !statement->is_internal &&
      statement->unit->connection.access == ACCESS_STREAM) {
    return jf_io_end_of_file(statement);
  }
  jf_io_fail(statement, IO_END_OF_RECORD, "End of record");
  return pads;
}

bool jf_record_take(JfIoStatement *statement, size_t width, Characters *field) {
  *field = jf_record_rest(statement->record);
  if (field->length >= width) {
    field->length = width;
  } else if (!meet_end_of_record(statement, field->length)) {
    return false;
  }
  statement->record->position += width;
  statement->size += (int64_t)field->length;
  return true;
}
