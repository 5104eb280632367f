// BACKSPACE, REWIND, ENDFILE, FLUSH and WAIT.
#include "io/statement.h"

enum { SEARCH_BYTES = 512 };

// The statement's unit, or NULL if it is not connected or the statement has failed.
static Unit *connected_unit(JfIoStatement *statement) {
  bool usable = jf_take_unit(statement, jf_unit_number(statement) < 0) && statement->unit != NULL &&
                statement->unit->connected;
  return usable ? statement->unit : NULL;
}

static bool prepare_to_move(JfIoStatement *statement) {
  Connection *connection = &statement->unit->connection;
  connection->position = POSITION_ASIS;
  return connection->access != ACCESS_DIRECT ||
         jf_io_fail(statement, IO_WRONG_ACCESS, "the file is open for direct access");
}

static int go_to_previous_line(Stream *stream) {
  int64_t end = jf_stream_position(stream) - 1;  // the line's own terminator is passed over
  while (end > 0) {
    // What is buffered comes first, since a pipe can go back no further.
    int64_t floor = end > stream->origin ? stream->origin : 0;
    int64_t start = end - SEARCH_BYTES > floor ? end - SEARCH_BYTES : floor;
    int error = jf_stream_seek(stream, start);
    if (error == 0) {
      error = jf_stream_fill(stream, (size_t)(end - start));
    }
    if (error != 0) {
      return error;
    }
    const char *bytes = stream->buffer + stream->cursor;
    const char *found =
        memrchr(bytes, '\n', jf_min_size((size_t)(end - start), jf_stream_available(stream)));
    if (found != NULL) {
      return jf_stream_seek(stream, start + (found - bytes) + 1);
    }
    end = start;
  }
  return jf_stream_seek(stream, 0);
}

void jf_backspace(JfIoStatement *statement) {
  Unit *unit = connected_unit(statement);
  if (unit == NULL) {
    jf_io_fail(statement, IO_BAD_UNIT, "the unit is not connected");
    return;
  }
  if (!prepare_to_move(statement) || !jf_io_check(statement, jf_unit_finish_record(unit))) {
    return;
  }
  const Connection *connection = &unit->connection;
  if (unit->endfile != ENDFILE_AHEAD) {
    unit->endfile = ENDFILE_AHEAD;
    return;
  }
  if (connection->form == FORM_FORMATTED) {
    jf_io_check(statement, go_to_previous_line(&unit->stream));
  } else if (connection->form == FORM_UNFORMATTED && connection->access == ACCESS_SEQUENTIAL) {
    jf_backspace_unformatted(statement);
  } else {
    jf_io_fail(statement, IO_WRONG_ACCESS, "the file has no records");
  }
  if (unit->next_record > 1) {
    unit->next_record--;
  }
}

static int end_partial_record(Unit *unit) {
  return unit->connection.access == ACCESS_STREAM ? jf_unit_settle(unit)
                                                  : jf_unit_finish_record(unit);
}

void jf_rewind(JfIoStatement *statement) {
  Unit *unit = connected_unit(statement);
  if (unit == NULL || !prepare_to_move(statement) ||
      !jf_io_check(statement, end_partial_record(unit))) {
    return;
  }
  unit->endfile = ENDFILE_AHEAD;
  unit->next_record = 1;
  unit->connection.position = POSITION_REWIND;
  // Programs rewind a named file so that others can read it, or to read what others have written.
  if (!unit->connection.scratch) {
    jf_io_check(statement, jf_stream_flush(&unit->stream));
    jf_stream_forget(&unit->stream);
    jf_stream_size(&unit->stream);  // a WRITE must cut off what others have added, too
  }
  if (unit->stream.standard == NULL) {
    jf_io_check(statement, jf_stream_seek(&unit->stream, 0));
  }
}

void jf_endfile(JfIoStatement *statement) {
  if (!jf_take_connected_unit(statement, FORM_UNDECIDED) || !prepare_to_move(statement)) {
    return;
  }
  Unit *unit = statement->unit;
  if (unit->connection.action == ACTION_READ) {
    jf_io_fail(statement, IO_READ_ONLY, "the file is open for reading only");
  } else if (jf_io_check(statement, end_partial_record(unit))) {
    unit->endfile = unit->connection.access == ACCESS_SEQUENTIAL ? ENDFILE_WRITTEN : ENDFILE_AHEAD;
    jf_io_check(statement, jf_stream_truncate(&unit->stream));
    if (!unit->connection.scratch) {
      jf_io_check(statement, jf_stream_flush(&unit->stream));
    }
  }
}

void jf_flush(JfIoStatement *statement) {
  Unit *unit = connected_unit(statement);
  if (unit == NULL) {
    jf_io_fail(statement, IO_BAD_UNIT, "the unit is not connected");
  } else if (jf_io_check(statement, jf_stream_flush(&unit->stream)) &&
             unit->record.state != RECORD_READING) {
    jf_stream_forget(&unit->stream);
  }
}

// Asynchronous transfers are done at once, so there is never anything to wait for.
void jf_wait(JfIoStatement *statement) {
  Unit *unit = connected_unit(statement);
  if (jf_given(statement, JF_IO_SPECIFIER_ID) &&
      (unit == NULL || statement->values[JF_IO_SPECIFIER_ID].integer != 0)) {
    jf_io_fail(statement, IO_BAD_ASYNCHRONOUS, "ID= does not name a transfer on this unit");
  }
}
