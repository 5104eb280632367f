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

bool jf_record_put(JfIoStatement *statement, const char *bytes, size_t count);

bool jf_record_repeat(JfIoStatement *statement, char byte, size_t count);

// Writes `count` characters of an item of either kind, from index `start` on.
bool jf_record_put_characters(JfIoStatement *statement, const Item *item, size_t start,
                              size_t count);

// The input that has not yet been read.
static inline Characters jf_record_rest(const Record *record) {
  size_t start = jf_min_size(record->position, record->input.length);
  return jf_characters_part(record->input, start, record->input.length - start);
}

// Reads a field of `width` characters. It is shorter where the record ends and padding is allowed.
bool jf_record_take(JfIoStatement *statement, size_t width, Characters *field);

#endif
