// INQUIRE by unit and by file.
#include <stdlib.h>
#include <unistd.h>

#include "io/defined.h"
#include "program/text.h"

enum { RECL_UNCONNECTED = -1, RECL_STREAM = -2, RECL_UNLIMITED = INT32_MAX };

static void give_answer(JfIoStatement *statement, JfIoSpecifier specifier, bool yes) {
  jf_give_text(statement, specifier, yes ? "YES" : "NO");
}

static void give_keyword(JfIoStatement *statement, JfIoSpecifier specifier, int value) {
  jf_give_text(statement, specifier, jf_keyword(specifier, value));
}

// The answers for no connection. A connection replaces those that apply to it.
static void give_defaults(JfIoStatement *statement) {
  static const JfIoSpecifier undefined[] = {
      JF_IO_SPECIFIER_ACCESS,         JF_IO_SPECIFIER_ACTION,       JF_IO_SPECIFIER_ASYNCHRONOUS,
      JF_IO_SPECIFIER_BLANK,          JF_IO_SPECIFIER_DECIMAL,      JF_IO_SPECIFIER_DELIM,
      JF_IO_SPECIFIER_FORM,           JF_IO_SPECIFIER_LEADING_ZERO, JF_IO_SPECIFIER_PAD,
      JF_IO_SPECIFIER_POSITION,       JF_IO_SPECIFIER_ROUND,        JF_IO_SPECIFIER_SIGN,
      JF_IO_SPECIFIER_CARRIAGECONTROL};
  static const JfIoSpecifier unknown[] = {JF_IO_SPECIFIER_CONVERT,     JF_IO_SPECIFIER_DIRECT,
                                          JF_IO_SPECIFIER_ENCODING,    JF_IO_SPECIFIER_FORMATTED,
                                          JF_IO_SPECIFIER_READ,        JF_IO_SPECIFIER_READWRITE,
                                          JF_IO_SPECIFIER_SEQUENTIAL,  JF_IO_SPECIFIER_STREAM,
                                          JF_IO_SPECIFIER_UNFORMATTED, JF_IO_SPECIFIER_WRITE};
  for (size_t i = 0; i < JF_COUNT(undefined); i++) {
    jf_give_text(statement, undefined[i], "UNDEFINED");
  }
  for (size_t i = 0; i < JF_COUNT(unknown); i++) {
    jf_give_text(statement, unknown[i], "UNKNOWN");
  }
  jf_give_logical(statement, JF_IO_SPECIFIER_OPENED, false);
  jf_give_logical(statement, JF_IO_SPECIFIER_NAMED, false);
  jf_give_logical(statement, JF_IO_SPECIFIER_PENDING, false);
  jf_give_integer(statement, JF_IO_SPECIFIER_NUMBER, -1);
  jf_give_integer(statement, JF_IO_SPECIFIER_NEXTREC, 0);
  jf_give_integer(statement, JF_IO_SPECIFIER_RECL, RECL_UNCONNECTED);
  jf_give_integer(statement, JF_IO_SPECIFIER_SIZE, -1);
}

static void give_form(JfIoStatement *statement, const Unit *unit) {
  const Connection *connection = &unit->connection;
  bool formatted = connection->form == FORM_FORMATTED;
  give_keyword(statement, JF_IO_SPECIFIER_FORM, connection->form);
  give_answer(statement, JF_IO_SPECIFIER_FORMATTED, formatted);
  give_answer(statement, JF_IO_SPECIFIER_UNFORMATTED, !formatted);
  bool big_endian = (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__) != jf_unit_swaps_bytes(unit);
  give_keyword(statement, JF_IO_SPECIFIER_CONVERT,
               big_endian ? CONVERT_BIG_ENDIAN : CONVERT_LITTLE_ENDIAN);
  if (!formatted) {
    jf_give_text(statement, JF_IO_SPECIFIER_ENCODING, "UNDEFINED");
    return;
  }
  give_keyword(statement, JF_IO_SPECIFIER_ENCODING, connection->encoding);
  const Modes *modes = &connection->modes;
  give_keyword(statement, JF_IO_SPECIFIER_BLANK, modes->blank);
  give_keyword(statement, JF_IO_SPECIFIER_DECIMAL, modes->decimal);
  give_keyword(statement, JF_IO_SPECIFIER_DELIM, modes->delim);
  give_keyword(statement, JF_IO_SPECIFIER_LEADING_ZERO, modes->leading_zero);
  give_keyword(statement, JF_IO_SPECIFIER_PAD, modes->pad);
  give_keyword(statement, JF_IO_SPECIFIER_ROUND, modes->round);
  give_keyword(statement, JF_IO_SPECIFIER_SIGN, modes->sign);
  give_keyword(statement, JF_IO_SPECIFIER_CARRIAGECONTROL, connection->carriage_control);
}

static int current_position(Unit *unit) {
  if (unit->connection.position != POSITION_ASIS || !unit->stream.regular) {
    return unit->connection.position;
  }
  int64_t offset = jf_unit_position(unit);
  bool at_end = offset > 0 && offset >= jf_stream_size(&unit->stream);
  return at_end || unit->endfile != ENDFILE_AHEAD ? POSITION_APPEND : POSITION_ASIS;
}

static void give_access(JfIoStatement *statement, Unit *unit) {
  int access = unit->connection.access;
  give_keyword(statement, JF_IO_SPECIFIER_ACCESS, access);
  give_answer(statement, JF_IO_SPECIFIER_SEQUENTIAL, access == ACCESS_SEQUENTIAL);
  give_answer(statement, JF_IO_SPECIFIER_DIRECT, access == ACCESS_DIRECT);
  give_answer(statement, JF_IO_SPECIFIER_STREAM, access == ACCESS_STREAM);
  int64_t length = unit->connection.record_length;
  if (length == 0) {
    length = access == ACCESS_STREAM ? RECL_STREAM : RECL_UNLIMITED;
  }
  jf_give_integer(statement, JF_IO_SPECIFIER_RECL, length);
  jf_give_integer(statement, JF_IO_SPECIFIER_POS, jf_unit_position(unit) + 1);
  if (access == ACCESS_DIRECT) {
    jf_give_integer(statement, JF_IO_SPECIFIER_NEXTREC, unit->next_record);
  } else if (jf_wanted(statement, JF_IO_SPECIFIER_POSITION)) {
    give_keyword(statement, JF_IO_SPECIFIER_POSITION, current_position(unit));
  }
  if (unit->stream.regular && jf_wanted(statement, JF_IO_SPECIFIER_SIZE)) {
    jf_give_integer(statement, JF_IO_SPECIFIER_SIZE, jf_stream_size(&unit->stream));
  }
}

static void give_name(JfIoStatement *statement, const char *path) {
  jf_give_logical(statement, JF_IO_SPECIFIER_NAMED, true);
  jf_give_text(statement, JF_IO_SPECIFIER_NAME, path);
}

static void give_connection(JfIoStatement *statement, Unit *unit) {
  int action = unit->connection.action;
  jf_give_logical(statement, JF_IO_SPECIFIER_OPENED, true);
  jf_give_integer(statement, JF_IO_SPECIFIER_NUMBER, unit->number);
  if (unit->path != NULL) {
    give_name(statement, unit->path);
  }
  give_keyword(statement, JF_IO_SPECIFIER_ACTION, action);
  give_answer(statement, JF_IO_SPECIFIER_READ, action != ACTION_WRITE);
  give_answer(statement, JF_IO_SPECIFIER_WRITE, action != ACTION_READ);
  give_answer(statement, JF_IO_SPECIFIER_READWRITE, action == ACTION_READWRITE);
  give_keyword(statement, JF_IO_SPECIFIER_ASYNCHRONOUS, unit->connection.asynchronous);
  give_form(statement, unit);
  give_access(statement, unit);
}

static void inquire_by_file(JfIoStatement *statement) {
  Text name = statement->values[JF_IO_SPECIFIER_FILE].text;
  char *path = jf_c_string(name.start, name.length);
  struct stat file;
  bool exists = stat(path, &file) == 0;
  give_defaults(statement);
  give_name(statement, path);
  jf_give_logical(statement, JF_IO_SPECIFIER_EXIST, exists);
  if (exists) {
    statement->unit = jf_unit_lock_by_file(&file);
    jf_give_integer(statement, JF_IO_SPECIFIER_SIZE, file.st_size);
    give_answer(statement, JF_IO_SPECIFIER_READ, access(path, R_OK) == 0);
    give_answer(statement, JF_IO_SPECIFIER_WRITE, access(path, W_OK) == 0);
    give_answer(statement, JF_IO_SPECIFIER_READWRITE, access(path, R_OK | W_OK) == 0);
  }
  free(path);
}

static void inquire_by_unit(JfIoStatement *statement) {
  int64_t number = jf_unit_number(statement);
  if (jf_find_parent(statement) != NULL && jf_find_parent(statement)->is_internal) {
    jf_io_fail(statement, IO_INQUIRE_INTERNAL_UNIT, "the unit is an internal file");
    return;
  }
  jf_take_unit(statement, false);
  bool connected = statement->unit != NULL && statement->unit->connected;
  give_defaults(statement);
  jf_give_logical(statement, JF_IO_SPECIFIER_EXIST,
                  connected || (number >= 0 && number <= INT32_MAX));
}

void jf_inquire(JfIoStatement *statement) {
  if (jf_given(statement, JF_IO_SPECIFIER_FILE)) {
    inquire_by_file(statement);
  } else {
    inquire_by_unit(statement);
  }
  if (statement->unit != NULL && statement->unit->connected) {
    give_connection(statement, statement->unit);
  }
}
