// The entry points that begin, describe and end a statement.
#include "io/statement.h"

#include <inttypes.h>
#include <stdlib.h>

#include "io/thread.h"
#include "program/program.h"
#include "program/text.h"

static void count_bytes(JfIoStatement *statement, const Item *first, size_t count) {
  statement->size += (int64_t)(first->bytes * count);
}

JfIoStatement *_jf_io_begin(JfIoOperation operation, int32_t flags, const char *file,
                            int32_t line) {
  JfIoStatement *statement = jf_statement_take();
  statement->transfer = operation == JF_IO_OPERATION_IOLENGTH ? count_bytes : jf_start_and_transfer;
  statement->style = NULL;
  statement->unit = NULL;
  statement->parent = NULL;
  statement->allocatable_message = statement->own_file.allocatable = NULL;
  statement->length_rule = JF_LENGTH_RULE_UNLESS_PADDED;
  statement->operation = operation;
  statement->flags = flags;
  statement->status = IO_OK;
  statement->is_internal = false;
  statement->size = 0;
  statement->given = statement->wanted = 0;
  statement->file = file;
  statement->line = line;
  statement->namelist.count = 0;
  statement->format.value_count = 0;
  return statement;
}

void _jf_io_set_integer(JfIoStatement *statement, JfIoSpecifier specifier, int64_t value) {
  statement->given |= UINT64_C(1) << specifier;
  statement->values[specifier].integer = value;
}

void _jf_io_set_text(JfIoStatement *statement, JfIoSpecifier specifier, const char *value,
                     ptrdiff_t length) {
  statement->given |= UINT64_C(1) << specifier;
  statement->values[specifier].text = length > 0 ? (Text){value, (size_t)length} : (Text){"", 0};
}

void _jf_io_set_format_values(JfIoStatement *statement, void *values, int32_t count) {
  statement->format.values = values;
  statement->format.value_count = count;
}

void _jf_io_set_internal(JfIoStatement *statement, void *variable, JfTypeCode type,
                         ptrdiff_t bytes) {
  Array *records = &statement->own_file.records;
  records->base = variable;
  records->element_bytes = (size_t)bytes;
  records->type = type;
  records->rank = 0;
  statement->is_internal = true;
}

void _jf_io_set_internal_array(JfIoStatement *statement, const JfDescriptor *variable) {
  jf_array_from_descriptor(&statement->own_file.records, variable);
  statement->is_internal = true;
}

void _jf_io_set_internal_allocatable(JfIoStatement *statement, JfDescriptor *variable,
                                     JfTypeCode type) {
  _jf_io_set_internal(statement, NULL, type, 0);
  statement->own_file.allocatable = variable;
}

void _jf_io_result_allocatable(JfIoStatement *statement, JfDescriptor *variable) {
  statement->allocatable_message = variable;
}

void _jf_io_set_length_rule(JfIoStatement *statement, JfLengthRule rule) {
  statement->length_rule = rule;
}

void _jf_io_result(JfIoStatement *statement, JfIoSpecifier specifier, void *variable,
                   JfTypeCode type, ptrdiff_t bytes) {
  statement->wanted |= UINT64_C(1) << specifier;
  statement->results[specifier] = (Item){variable, type, (size_t)bytes};
}

void jf_give_integer(JfIoStatement *statement, JfIoSpecifier specifier, int64_t value) {
  if (jf_wanted(statement, specifier)) {
    const Item *variable = &statement->results[specifier];
    jf_store_integer(variable->address, variable->bytes, value);
  }
}

void jf_give_logical(JfIoStatement *statement, JfIoSpecifier specifier, bool value) {
  if (jf_wanted(statement, specifier)) {
    const Item *variable = &statement->results[specifier];
    jf_store_logical(variable->address, variable->bytes, value);
  }
}

void jf_give_text(JfIoStatement *statement, JfIoSpecifier specifier, const char *value) {
  if (jf_wanted(statement, specifier)) {
    const Item *variable = &statement->results[specifier];
    jf_assign_text(variable->address, variable->bytes, value);
  }
}

int64_t jf_unit_number(const JfIoStatement *statement) {
  if (jf_given(statement, JF_IO_SPECIFIER_UNIT)) {
    return statement->values[JF_IO_SPECIFIER_UNIT].integer;
  }
  return jf_reading(statement) ? JF_INPUT_UNIT : JF_OUTPUT_UNIT;
}

// A function in an item list may look at the unit, or add to a record being written.
static bool may_interrupt(const JfIoStatement *inner, const JfIoStatement *outer) {
  switch (inner->operation) {
    case JF_IO_OPERATION_INQUIRE:
    case JF_IO_OPERATION_FLUSH:
      return true;
    case JF_IO_OPERATION_WRITE:
      return !jf_reading(outer) && outer->unit->connection.access != ACCESS_DIRECT;
    default:
      return false;
  }
}

bool jf_take_unit(JfIoStatement *statement, bool create) {
  int64_t number = jf_unit_number(statement);
  bool representable = number == (int32_t)number;
  Unit *unit = representable ? jf_unit_lock((int32_t)number, create && number >= 0) : NULL;
  statement->unit = unit;
  if (create && (unit == NULL || (number < 0 && !unit->connected))) {
    return jf_io_fail(statement, IO_BAD_UNIT, "%" PRId64 " is not a valid unit number", number);
  }
  if (unit != NULL && unit->active != NULL && !may_interrupt(statement, unit->active)) {
    return jf_io_fail(statement, IO_UNIT_BUSY, "another statement is in progress on this unit");
  }
  return true;
}

int32_t _jf_io_failed(JfIoStatement *statement) { return !jf_ok(statement); }

static void give_length(JfIoStatement *statement) {
  jf_give_integer(statement, JF_IO_SPECIFIER_IOLENGTH, statement->size);
}

static void give_message(JfIoStatement *statement) {
  JfDescriptor *variable = statement->allocatable_message;
  if (variable != NULL) {
    _jf_fit_string(variable, JF_TYPE_CODE_CHARACTER_1, (ptrdiff_t)strlen(statement->message),
                   statement->length_rule);
    _jf_io_result(statement, JF_IO_SPECIFIER_IOMSG, variable->base, JF_TYPE_CODE_CHARACTER_1,
                  variable->element_bytes);
  }
  jf_give_text(statement, JF_IO_SPECIFIER_IOMSG, statement->message);
}

int32_t _jf_io_end(JfIoStatement *statement) {
  static void (*const actions[])(JfIoStatement *) = {
      [JF_IO_OPERATION_READ] = jf_finish_transfer,
      [JF_IO_OPERATION_WRITE] = jf_finish_transfer,
      [JF_IO_OPERATION_OPEN] = jf_open,
      [JF_IO_OPERATION_CLOSE] = jf_close,
      [JF_IO_OPERATION_INQUIRE] = jf_inquire,
      [JF_IO_OPERATION_BACKSPACE] = jf_backspace,
      [JF_IO_OPERATION_REWIND] = jf_rewind,
      [JF_IO_OPERATION_ENDFILE] = jf_endfile,
      [JF_IO_OPERATION_FLUSH] = jf_flush,
      [JF_IO_OPERATION_WAIT] = jf_wait,
      [JF_IO_OPERATION_IOLENGTH] = give_length,
  };
  actions[statement->operation](statement);
  if (statement->unit != NULL) {
    jf_unit_unlock(statement->unit);
  }
  int32_t status = statement->status;
  if (status != IO_OK) {
    give_message(statement);
  }
  jf_statement_release(statement);
  return status;
}
