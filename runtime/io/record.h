// Formatted records, of units and of internal files. False means that the statement has failed.
#ifndef JFLANG_IO_RECORD_H
#define JFLANG_IO_RECORD_H

#include "io/statement.h"

// Makes a record current, unless an earlier statement left one.
void jf_record_start(JfIoStatement *statement);

// Ends the current record and makes the next one current.
bool jf_record_advance(JfIoStatement *statement);

// Ends the statement's use of the record: moves past it, unless the statement does not advance.
void jf_record_finish(JfIoStatement *statement);

bool jf_record_make_room(JfIoStatement *statement, size_t count);

// The place for the next `count` characters of output, all of which the caller must set, or NULL.
static inline char *jf_record_reserve(JfIoStatement *statement, size_t count) {
  Record *record = statement->record;
  size_t start = record->position;
  size_t end = start + count;
  if ((end > record->line.capacity || end > record->room || start > record->line.length) &&
      !jf_record_make_room(statement, count)) {
    return NULL;
  }
  record->position = end;
  record->line.length = jf_max_size(record->line.length, end);
  return record->line.bytes + start;
}

// The place for the next output, if it and the `spare` bytes from there on hold nothing yet; else
// NULL. What is put there counts only after jf_record_extend.
static inline char *jf_record_open_end(Record *record, size_t spare) {
  enum { GAP = 16 };
  Line *line = &record->line;
  if (record->position - line->length > GAP || record->position + GAP + spare > line->capacity) {
    return NULL;
  }
  memset(line->bytes + line->length, ' ', GAP);
  return line->bytes + record->position;
}

// Gives false if `count` is 0, or would pass column `limit`.
static inline bool jf_record_extend(Record *record, size_t count, size_t limit) {
  size_t end = record->position + count;
  if (count == 0 || end > limit) {
    return false;
  }
  record->position = record->line.length = end;
  return true;
}

bool jf_record_put(JfIoStatement *statement, const char *bytes, size_t count);

bool jf_record_repeat(JfIoStatement *statement, char byte, size_t count);

// Writes `count` characters of an item of either kind, from index `start` on.
bool jf_record_put_characters(JfIoStatement *statement, const Item *item, size_t start,
                              size_t count);

bool jf_record_put_lines(JfIoStatement *statement, const Item *item, size_t count);

// Writes the first `count` characters of an item by a format. On a stream, a newline among them
// starts a record (Fortran 2023, 13.7.4).
static inline bool jf_record_put_text(JfIoStatement *statement, const Item *item, size_t count) {
  return !statement->is_internal && statement->unit->connection.access == ACCESS_STREAM
             ? jf_record_put_lines(statement, item, count)
             : jf_record_put_characters(statement, item, 0, count);
}

// The input that has not yet been read.
static inline Characters jf_record_rest(const Record *record) {
  size_t start = jf_min_size(record->position, record->input.length);
  return jf_characters_part(record->input, start, record->input.length - start);
}

// Reads a field of `width` characters. It is shorter where the record ends and padding is allowed.
bool jf_record_take(JfIoStatement *statement, size_t width, Characters *field);

#endif
