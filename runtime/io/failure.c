// Failed statements, and the report of one that the program does not handle.
#include <inttypes.h>
#include <stdarg.h>

#include "io/statement.h"
#include "program/program.h"
#include "program/text.h"

static void print_statement_name(const JfIoStatement *statement) {
  static const char *const names[] = {
      [JF_IO_OPERATION_READ] = "read",       [JF_IO_OPERATION_WRITE] = "write",
      [JF_IO_OPERATION_OPEN] = "OPEN",       [JF_IO_OPERATION_CLOSE] = "CLOSE",
      [JF_IO_OPERATION_INQUIRE] = "INQUIRE", [JF_IO_OPERATION_BACKSPACE] = "BACKSPACE",
      [JF_IO_OPERATION_REWIND] = "REWIND",   [JF_IO_OPERATION_ENDFILE] = "ENDFILE",
      [JF_IO_OPERATION_FLUSH] = "FLUSH",     [JF_IO_OPERATION_WAIT] = "WAIT",
      [JF_IO_OPERATION_IOLENGTH] = "INQUIRE"};
  if (jf_reading(statement) || statement->operation == JF_IO_OPERATION_WRITE) {
    (void)fprintf(stderr, "%s ", jf_style_of(statement)->name);
  }
  (void)fputs(names[statement->operation], stderr);
}

static void print_number(int status) {
  if (status == IO_END_OF_FILE) {
    status = IO_END_OF_FILE_MESSAGE;
  } else if (status == IO_END_OF_RECORD) {
    status = IO_END_OF_RECORD_MESSAGE;
  }
  if (status >= IO_FIRST_OWN_ERROR) {
    (void)fprintf(stderr, "%d", status);
  }
}

static void print_file(const JfIoStatement *statement) {
  static const char *const accesses[] = {"sequential", "direct", "stream"};
  const Unit *unit = statement->unit;
  if (unit != NULL && unit->connected) {
    // A formatted record is counted when it is read, before its contents can be found wrong.
    int64_t record = unit->next_record - (unit->record.state == RECORD_READING);
    (void)fprintf(stderr, " File name = '%s',    %s, %s access   record = %" PRId64 "\n",
                  unit->path != NULL ? unit->path : "(scratch)",
                  unit->connection.form == FORM_FORMATTED ? "formatted" : "unformatted",
                  accesses[unit->connection.access], record);
  } else if (jf_given(statement, JF_IO_SPECIFIER_FILE)) {
    Text name = statement->values[JF_IO_SPECIFIER_FILE].text;
    (void)fprintf(stderr, " File name = '%.*s'\n", (int)jf_trimmed_length(name.start, name.length),
                  name.start);
  }
}

static _Noreturn void report(const JfIoStatement *statement) {
  jf_flush_standard_output();
  (void)fputs("FIO-F-", stderr);
  print_number(statement->status);
  (void)fputc('/', stderr);
  print_statement_name(statement);
  if (statement->is_internal) {
    (void)fputs("/internal file", stderr);
  } else if (statement->unit != NULL) {
    (void)fprintf(stderr, "/unit=%d", statement->unit->number);
  } else if (jf_given(statement, JF_IO_SPECIFIER_UNIT)) {
    (void)fprintf(stderr, "/unit=%" PRId64, jf_unit_number(statement));
  }
  (void)fprintf(stderr, "/%s.\n", statement->message);
  print_file(statement);
  if (statement->file != NULL) {
    (void)fprintf(stderr, " In source file %s, at line number %d\n", statement->file,
                  statement->line);
  }
  if ((statement->flags & JF_IO_OPTION_ERROR_STATUS_2) != 0) {
    jf_program_assume(JF_PROGRAM_OPTION_ERROR_STATUS_2);
  }
  jf_exit_after_error();
}

static bool is_handled(const JfIoStatement *statement) {
  int32_t label = JF_IO_HANDLER_ERR;
  if (statement->status == IO_END_OF_FILE) {
    label = JF_IO_HANDLER_END;
  } else if (statement->status == IO_END_OF_RECORD) {
    label = JF_IO_HANDLER_EOR;
  }
  return (statement->flags & (label | JF_IO_HANDLER_IOSTAT)) != 0;
}

void jf_skip_items(JfIoStatement *statement, const Item *first, size_t count) {
  (void)statement;
  (void)first;
  (void)count;
}

bool jf_io_fail(JfIoStatement *statement, int status, const char *format, ...) {
  if (!jf_ok(statement)) {
    return false;
  }
  statement->status = status;
  statement->transfer = jf_skip_items;
  va_list values;
  va_start(values, format);
  (void)vsnprintf(statement->message, sizeof statement->message, format, values);
  va_end(values);
  if (!is_handled(statement)) {
    report(statement);
  }
  return false;
}

bool jf_io_end_of_file(JfIoStatement *statement) {
  Unit *unit = statement->unit;
  if (unit != NULL && unit->connection.access == ACCESS_SEQUENTIAL &&
      unit->endfile == ENDFILE_AHEAD) {
    unit->endfile = ENDFILE_READ;
  }
  return jf_io_fail(statement, IO_END_OF_FILE, "End of file");
}
