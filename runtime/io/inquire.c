// INQUIRE by unit and by file. The first answer to a specifier stands, so they come in the order:
// connection, file, defaults. Each step ends early if nothing is left to answer.
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "io/defined.h"
#include "program/text.h"

enum { RECL_UNCONNECTED = -1, RECL_STREAM = -2, RECL_UNLIMITED = INT32_MAX };

static inline uint64_t bit(JfIoSpecifier specifier) { return UINT64_C(1) << specifier; }

static inline void give_text(JfIoStatement *statement, JfIoSpecifier specifier, const char *value) {
  if (jf_wanted(statement, specifier)) {
    jf_give_text(statement, specifier, value);
    statement->wanted &= ~bit(specifier);
  }
}

static inline void give_integer(JfIoStatement *statement, JfIoSpecifier specifier, int64_t value) {
  if (jf_wanted(statement, specifier)) {
    jf_give_integer(statement, specifier, value);
    statement->wanted &= ~bit(specifier);
  }
}

static inline void give_logical(JfIoStatement *statement, JfIoSpecifier specifier, bool value) {
  if (jf_wanted(statement, specifier)) {
    jf_give_logical(statement, specifier, value);
    statement->wanted &= ~bit(specifier);
  }
}

static inline void give_answer(JfIoStatement *statement, JfIoSpecifier specifier, bool yes) {
  give_text(statement, specifier, yes ? "YES" : "NO");
}

static inline void give_keyword(JfIoStatement *statement, JfIoSpecifier specifier, int value) {
  if (jf_wanted(statement, specifier)) {
    give_text(statement, specifier, jf_keyword(specifier, value));
  }
}

static bool is_answered(const JfIoStatement *statement) {
  return (statement->wanted & ~bit(JF_IO_SPECIFIER_IOMSG)) == 0;
}

// The answers for no connection.
__attribute__((noinline)) static void give_defaults(JfIoStatement *statement) {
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
  give_logical(statement, JF_IO_SPECIFIER_OPENED, false);
  for (size_t i = 0; i < JF_COUNT(undefined); i++) {
    give_text(statement, undefined[i], "UNDEFINED");
  }
  for (size_t i = 0; i < JF_COUNT(unknown); i++) {
    give_text(statement, unknown[i], "UNKNOWN");
  }
  give_logical(statement, JF_IO_SPECIFIER_NAMED, false);
  give_logical(statement, JF_IO_SPECIFIER_PENDING, false);
  give_integer(statement, JF_IO_SPECIFIER_NUMBER, -1);
  give_integer(statement, JF_IO_SPECIFIER_NEXTREC, 0);
  give_integer(statement, JF_IO_SPECIFIER_RECL, RECL_UNCONNECTED);
  give_integer(statement, JF_IO_SPECIFIER_SIZE, -1);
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
    give_text(statement, JF_IO_SPECIFIER_ENCODING, "UNDEFINED");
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
  give_integer(statement, JF_IO_SPECIFIER_RECL, length);
  give_integer(statement, JF_IO_SPECIFIER_POS, jf_unit_position(unit) + 1);
  if (access == ACCESS_DIRECT) {
    give_integer(statement, JF_IO_SPECIFIER_NEXTREC, unit->next_record);
  } else if (jf_wanted(statement, JF_IO_SPECIFIER_POSITION)) {
    give_keyword(statement, JF_IO_SPECIFIER_POSITION, current_position(unit));
  }
  if (unit->stream.regular && jf_wanted(statement, JF_IO_SPECIFIER_SIZE)) {
    give_integer(statement, JF_IO_SPECIFIER_SIZE, jf_stream_size(&unit->stream));
  }
}

static void give_name(JfIoStatement *statement, const char *path) {
  give_logical(statement, JF_IO_SPECIFIER_NAMED, true);
  give_text(statement, JF_IO_SPECIFIER_NAME, path);
}

static bool is_connected(const Unit *unit) { return unit != NULL && unit->connected; }

static void give_connection(JfIoStatement *statement, Unit *unit) {
  if (!is_connected(unit)) {
    return;
  }
  int action = unit->connection.action;
  give_logical(statement, JF_IO_SPECIFIER_OPENED, true);
  give_integer(statement, JF_IO_SPECIFIER_NUMBER, unit->number);
  if (is_answered(statement)) {
    return;
  }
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

static void give_permission(JfIoStatement *statement, JfIoSpecifier specifier, const char *path,
                            int mode) {
  if (jf_wanted(statement, specifier)) {
    give_answer(statement, specifier, access(path, mode) == 0);
  }
}

__attribute__((noinline)) static void inquire_by_file(JfIoStatement *statement) {
  Text name = statement->values[JF_IO_SPECIFIER_FILE].text;
  char *path = jf_c_string(name.start, name.length);
  struct stat file;
  bool needs_status =
      (statement->wanted & ~(bit(JF_IO_SPECIFIER_EXIST) | bit(JF_IO_SPECIFIER_IOMSG))) != 0;
  bool exists =
      (needs_status ? stat(path, &file) : faccessat(AT_FDCWD, path, F_OK, AT_EACCESS)) == 0;
  give_logical(statement, JF_IO_SPECIFIER_EXIST, exists);
  if (exists && needs_status) {
    statement->unit = jf_unit_lock_by_file(&file);
    give_connection(statement, statement->unit);
    give_integer(statement, JF_IO_SPECIFIER_SIZE, file.st_size);
    give_permission(statement, JF_IO_SPECIFIER_READ, path, R_OK);
    give_permission(statement, JF_IO_SPECIFIER_WRITE, path, W_OK);
    give_permission(statement, JF_IO_SPECIFIER_READWRITE, path, R_OK | W_OK);
  }
  give_name(statement, path);
  free(path);
}

static void inquire_by_unit(JfIoStatement *statement) {
  int64_t number = jf_unit_number(statement);
  const JfIoStatement *parent = jf_find_parent(statement);
  if (parent != NULL && parent->is_internal) {
    jf_io_fail(statement, IO_INQUIRE_INTERNAL_UNIT, "the unit is an internal file");
    return;
  }
  jf_take_unit(statement, false);
  give_logical(statement, JF_IO_SPECIFIER_EXIST,
               is_connected(statement->unit) || (number >= 0 && number <= INT32_MAX));
  give_logical(statement, JF_IO_SPECIFIER_OPENED, is_connected(statement->unit));
  if (!is_answered(statement)) {
    give_connection(statement, statement->unit);
  }
}

void jf_inquire(JfIoStatement *statement) {
  if (jf_given(statement, JF_IO_SPECIFIER_FILE)) {
    inquire_by_file(statement);
  } else {
    inquire_by_unit(statement);
  }
  if (!is_answered(statement)) {
    give_defaults(statement);
  }
}
