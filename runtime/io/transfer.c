// What every READ and WRITE does, whatever its style.
#include <errno.h>
#include <inttypes.h>

#include "core/items.h"
#include "io/defined.h"
#include "io/text_file.h"

const Style *jf_style_of(const JfIoStatement *statement) {
  bool reading = jf_reading(statement);
  if (jf_given(statement, JF_IO_SPECIFIER_FMT)) {
    return &jf_formatted;
  }
  if (jf_given(statement, JF_IO_SPECIFIER_LIST_DIRECTED)) {
    return reading ? &jf_list_input : &jf_list_output;
  }
  if (jf_given(statement, JF_IO_SPECIFIER_NML)) {
    return reading ? &jf_namelist_input : &jf_namelist_output;
  }
  return reading ? &jf_unformatted_input : &jf_unformatted_output;
}

static bool check_connection(JfIoStatement *statement, const Style *style) {
  const Connection *connection = &statement->unit->connection;
  if (jf_reading(statement) && connection->action == ACTION_WRITE) {
    return jf_io_fail(statement, IO_WRITE_ONLY, "the file is open for writing only");
  }
  if (!jf_reading(statement) && connection->action == ACTION_READ) {
    return jf_io_fail(statement, IO_READ_ONLY, "the file is open for reading only");
  }
  if (style->formatted != (connection->form == FORM_FORMATTED)) {
    return jf_io_fail(statement, IO_WRONG_FORM, "the file is open for %s I/O",
                      style->formatted ? "unformatted" : "formatted");
  }
  bool direct = connection->access == ACCESS_DIRECT;
  if (direct != jf_given(statement, JF_IO_SPECIFIER_REC)) {
    return jf_io_fail(statement, IO_WRONG_ACCESS,
                      direct ? "a file open for direct access needs REC="
                             : "REC= needs a file open for direct access");
  }
  if (jf_given(statement, JF_IO_SPECIFIER_POS) && connection->access != ACCESS_STREAM) {
    return jf_io_fail(statement, IO_POS_NOT_STREAM, "POS= needs a file open for stream access");
  }
  return true;
}

static bool go_to_record(JfIoStatement *statement) {
  Unit *unit = statement->unit;
  int64_t record = statement->values[JF_IO_SPECIFIER_REC].integer;
  int64_t offset = 0;
  if (record < 1 || __builtin_mul_overflow(record - 1, unit->connection.record_length, &offset)) {
    return jf_io_fail(statement, IO_BAD_SPECIFIER, "REC=%" PRId64 " is not a record number",
                      record);
  }
  unit->next_record = record;
  unit->record.state = RECORD_NONE;
  return jf_io_check(statement, jf_stream_seek(&unit->stream, offset));
}

static bool go_to_position(JfIoStatement *statement) {
  Unit *unit = statement->unit;
  int64_t position = statement->values[JF_IO_SPECIFIER_POS].integer;
  if (position < 1) {
    return jf_io_fail(statement, IO_BAD_POS, "POS=%" PRId64 " is less than 1", position);
  }
  return jf_io_check(statement, jf_unit_settle(unit)) &&
         jf_io_check(statement, jf_stream_seek(&unit->stream, position - 1));
}

static bool position_unit(JfIoStatement *statement) {
  Unit *unit = statement->unit;
  unit->connection.position = POSITION_ASIS;
  if (unit->endfile == ENDFILE_WRITTEN) {
    return jf_reading(statement)
               ? jf_io_end_of_file(statement)
               : jf_io_fail(statement, IO_AFTER_ENDFILE,
                            "WRITE after ENDFILE needs BACKSPACE or REWIND first");
  }
  unit->endfile = ENDFILE_AHEAD;
  if (jf_given(statement, JF_IO_SPECIFIER_REC)) {
    return go_to_record(statement);
  }
  if (jf_given(statement, JF_IO_SPECIFIER_POS)) {
    return go_to_position(statement);
  }
  bool reading = jf_reading(statement);
  bool sequential = unit->connection.access == ACCESS_SEQUENTIAL;
  if (unit->may_lack_line_feed && sequential && !reading && unit->record.state == RECORD_NONE &&
      unit->connection.form == FORM_FORMATTED && !jf_io_check(statement, jf_end_last_line(unit))) {
    return false;
  }
  if (unit->record.state == (reading ? RECORD_WRITING : RECORD_READING) &&
      !jf_io_check(statement,
                   reading && sequential ? jf_unit_finish_record(unit) : jf_unit_settle(unit))) {
    return false;
  }
  return reading || !sequential || jf_io_check(statement, jf_stream_truncate(&unit->stream));
}

static bool prepare_unit(JfIoStatement *statement, const Style *style) {
  if (!jf_take_connected_unit(statement, style->formatted ? FORM_FORMATTED : FORM_UNFORMATTED) ||
      !check_connection(statement, style)) {
    return false;
  }
  Unit *unit = statement->unit;
  if (unit->active != NULL && !style->formatted) {
    statement->parent = unit->active;  // whose item list has called a function that writes
    return jf_start_child(statement, style);
  }
  if (!position_unit(statement)) {
    return false;
  }
  statement->record = &unit->record;
  statement->modes = unit->connection.modes;
  // A prompt must be seen before its answer is read.
  bool waits =
      jf_reading(statement) && !unit->stream.seekable && jf_stream_available(&unit->stream) == 0;
  if (waits || unit->stream.standard == stderr) {
    jf_flush_standard_output();
  }
  return true;
}

static bool prepare_internal_file(JfIoStatement *statement, const Style *style) {
  InternalFile *file = statement->internal = &statement->own_file;
  file->length_rule = statement->length_rule;
  const JfDescriptor *string = file->allocatable;
  if (string != NULL && string->base != NULL && statement->length_rule == JF_LENGTH_RULE_NEVER) {
    _jf_io_set_internal(statement, string->base, file->records.type, string->element_bytes);
    file->allocatable = NULL;
  }
  file->count = jf_array_count(&file->records);
  file->next = 0;
  file->record.state = RECORD_NONE;
  statement->record = &file->record;
  statement->modes = JF_DEFAULT_MODES;
  Line *line = &file->record.line;
  line->length = 0;
  if (file->records.type == JF_TYPE_CODE_CHARACTER_4) {
    jf_line_widen(line);
  } else if (line->codes != NULL) {
    jf_line_free(line);
  }
  jf_line_reserve(line, 0);
  return style->formatted ||
         jf_io_fail(statement, IO_WRONG_FORM, "an internal file needs a format");
}

#define BIT(name) (UINT64_C(1) << JF_IO_SPECIFIER_##name)

static bool apply_specifiers(JfIoStatement *statement) {
  statement->advancing = true;
  if ((statement->given & ~(BIT(UNIT) | BIT(FMT) | BIT(LIST_DIRECTED) | BIT(REC))) == 0) {
    return true;
  }
  jf_choose_modes(statement, &statement->modes);
  uint8_t advance = ANSWER_YES;
  jf_choose(statement, JF_IO_SPECIFIER_ADVANCE, &advance);
  statement->advancing = advance == ANSWER_YES;
  if (advance == ANSWER_NO && jf_given(statement, JF_IO_SPECIFIER_REC)) {
    return jf_io_fail(statement, IO_WRONG_ACCESS, "direct access cannot be non-advancing");
  }
  uint8_t asynchronous = ANSWER_NO;
  jf_choose(statement, JF_IO_SPECIFIER_ASYNCHRONOUS, &asynchronous);
  if (asynchronous == ANSWER_YES &&
      (statement->unit == NULL || statement->unit->connection.asynchronous == ANSWER_NO)) {
    return jf_io_fail(statement, IO_BAD_ASYNCHRONOUS, "the file is not open for asynchronous I/O");
  }
  return jf_ok(statement);
}

static bool prepare(JfIoStatement *statement, const Style *style) {
  statement->parent = jf_find_parent(statement);
  if (statement->parent != NULL) {
    return jf_start_child(statement, style);
  }
  return statement->is_internal ? prepare_internal_file(statement, style)
                                : prepare_unit(statement, style);
}

static void start(JfIoStatement *statement) {
  const Style *style = jf_style_of(statement);
  if (!prepare(statement, style) || !apply_specifiers(statement)) {
    return;
  }
  if (statement->unit != NULL) {
    statement->outer = statement->unit->active;
    statement->unit->active = statement;
  }
  statement->advancing &= statement->parent == NULL;
  statement->style = style;
  statement->transfer = style->transfer;
  style->start(statement);
}

bool jf_start_transfer(JfIoStatement *statement) {
  if (statement->style == NULL && jf_ok(statement)) {
    start(statement);
  }
  return jf_ok(statement);
}

void jf_start_and_transfer(JfIoStatement *statement, const Item *first, size_t count) {
  start(statement);
  statement->transfer(statement, first, count);
}

void _jf_io_transfer(JfIoStatement *statement, void *address, JfTypeCode type,
                     ptrdiff_t element_bytes, ptrdiff_t count) {
  if (count > 0) {
    statement->transfer(statement, &(Item){address, type, (size_t)element_bytes}, (size_t)count);
  }
}

void _jf_io_transfer_array(JfIoStatement *statement, const JfDescriptor *array) {
  Array runs;
  jf_array_from_descriptor(&runs, array);
  size_t run = jf_array_take_run(&runs);
  size_t count = jf_array_count(&runs);
  JfDimension row = runs.rank > 0 ? runs.dims[0] : (JfDimension){.extent = 1};
  for (size_t done = 0; done < count && jf_ok(statement); done += (size_t)row.extent) {
    char *start = runs.base + jf_array_offset(&runs, done);
    for (ptrdiff_t i = 0; i < row.extent; i++) {
      statement->transfer(statement, &(Item){start + i * row.stride, runs.type, runs.element_bytes},
                          run);
    }
  }
}

void _jf_io_transfer_derived(JfIoStatement *statement, const JfDescriptor *objects) {
  Queue queue;
  jf_start_items(&queue, objects);
  ItemRun run;
  Progress progress = DONE;
  while (jf_ok(statement) && (progress = jf_next_items(&queue, &run)) == SUSPENDED) {
    _jf_io_transfer(statement, run.address, run.type, (ptrdiff_t)run.element_bytes,
                    (ptrdiff_t)run.count);
  }
  jf_queue_close(&queue);
  jf_io_check(statement, progress == FAILED ? ENOMEM : 0);
}

void jf_finish_transfer(JfIoStatement *statement) {
  jf_start_transfer(statement);
  if (statement->style == NULL) {
    return;
  }
  statement->style->finish(statement);
  if (statement->parent != NULL) {
    jf_finish_child(statement);
  }
  Unit *unit = statement->unit;
  if (unit != NULL) {
    unit->active = statement->outer;
  }
  if (unit != NULL && statement->parent == NULL) {
    if (unit->connection.unbuffered) {
      jf_io_check(statement, jf_stream_flush(&unit->stream));
    } else if (!unit->stream.seekable) {
      jf_io_check(statement, jf_stream_deliver(&unit->stream));
    }
  }
  if (statement->wanted != 0) {
    jf_give_integer(statement, JF_IO_SPECIFIER_SIZE, statement->size);
    jf_give_integer(statement, JF_IO_SPECIFIER_ID, 0);  // the transfer is already complete
  }
}
