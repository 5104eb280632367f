// OPEN and CLOSE, and the connection that a unit gets when it is used without OPEN.
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "io/statement.h"
#include "program/program.h"
#include "program/text.h"

enum { NEW_FILE_MODE = 0666 };

static uint8_t default_conversion(void) {
  if (jf_program_has(JF_PROGRAM_OPTION_SWAPPED_IO)) {
    return CONVERT_SWAP;
  }
  if (jf_program_has(JF_PROGRAM_OPTION_BIG_ENDIAN_IO)) {
    return CONVERT_BIG_ENDIAN;
  }
  return jf_program_has(JF_PROGRAM_OPTION_LITTLE_ENDIAN_IO) ? CONVERT_LITTLE_ENDIAN
                                                            : CONVERT_NATIVE;
}

OpenDefaults jf_open_defaults;

static Connection default_connection(void) {
  Connection connection = {.convert = default_conversion(), .modes = JF_DEFAULT_MODES};
  connection.modes.blank = jf_open_defaults.blanks_are_zeros ? BLANK_ZERO : BLANK_NULL;
  connection.position = jf_open_defaults.appends ? POSITION_APPEND : POSITION_ASIS;
  return connection;
}

// Overrides `connection` with the specifiers that the statement has.
static bool read_specifiers(JfIoStatement *statement, Connection *connection, bool is_new) {
  jf_choose(statement, JF_IO_SPECIFIER_ACCESS, &connection->access);
  jf_choose(statement, JF_IO_SPECIFIER_POSITION, &connection->position);
  if (connection->access == ACCESS_APPEND) {
    if (jf_given(statement, JF_IO_SPECIFIER_POSITION) && connection->position != POSITION_APPEND) {
      return jf_io_fail(statement, IO_SPECIFIERS_CLASH, "ACCESS='APPEND' contradicts POSITION=");
    }
    connection->access = ACCESS_SEQUENTIAL;
    connection->position = POSITION_APPEND;
  }
  if (is_new && connection->access != ACCESS_SEQUENTIAL) {
    connection->form = FORM_UNFORMATTED;
  }
  jf_choose(statement, JF_IO_SPECIFIER_FORM, &connection->form);
  jf_choose(statement, JF_IO_SPECIFIER_ACTION, &connection->action);
  jf_choose(statement, JF_IO_SPECIFIER_ENCODING, &connection->encoding);
  jf_choose(statement, JF_IO_SPECIFIER_ASYNCHRONOUS, &connection->asynchronous);
  jf_choose(statement, JF_IO_SPECIFIER_CONVERT, &connection->convert);
  jf_choose(statement, JF_IO_SPECIFIER_DISPOSE, &connection->dispose);
  jf_choose(statement, JF_IO_SPECIFIER_CARRIAGECONTROL, &connection->carriage_control);
  jf_choose_modes(statement, &connection->modes);
  if (jf_given(statement, JF_IO_SPECIFIER_RECL)) {
    int64_t length = statement->values[JF_IO_SPECIFIER_RECL].integer;
    bool in_words = connection->form != FORM_FORMATTED && jf_fortranopt_has("vaxio");
    if (length <= 0 ||
        __builtin_mul_overflow(length, in_words ? 4 : 1, &connection->record_length)) {
      return jf_io_fail(statement, IO_BAD_SPECIFIER, "RECL= must be positive");
    }
  }
  return jf_ok(statement);
}

static bool check_specifiers(JfIoStatement *statement, const Connection *connection) {
  static const JfIoSpecifier formatted_only[] = {
      JF_IO_SPECIFIER_BLANK, JF_IO_SPECIFIER_DECIMAL,     JF_IO_SPECIFIER_DELIM,
      JF_IO_SPECIFIER_PAD,   JF_IO_SPECIFIER_ENCODING,    JF_IO_SPECIFIER_ROUND,
      JF_IO_SPECIFIER_SIGN,  JF_IO_SPECIFIER_LEADING_ZERO};
  for (size_t i = 0; i < JF_COUNT(formatted_only); i++) {
    if (connection->form != FORM_FORMATTED && jf_given(statement, formatted_only[i])) {
      return jf_io_fail(statement, IO_SPECIFIERS_CLASH, "%s= needs a formatted file",
                        jf_specifier_name(formatted_only[i]));
    }
  }
  if (connection->access == ACCESS_DIRECT && connection->record_length == 0) {
    return jf_io_fail(statement, IO_RECL_MISSING, "direct access needs RECL=");
  }
  if (connection->access == ACCESS_DIRECT && jf_given(statement, JF_IO_SPECIFIER_POSITION)) {
    return jf_io_fail(statement, IO_SPECIFIERS_CLASH, "direct access does not allow POSITION=");
  }
  if (connection->access == ACCESS_STREAM && connection->record_length != 0) {
    return jf_io_fail(statement, IO_RECL_NOT_ALLOWED, "stream access does not allow RECL=");
  }
  return true;
}

// In a program started with a standard stream closed, a file would get what is printed.
static int above_standard(int descriptor) {
  if (descriptor < 0 || descriptor > STDERR_FILENO) {
    return descriptor;
  }
  int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  close(descriptor);
  return moved;
}

static void open_scratch(JfIoStatement *statement, Connection *connection) {
  const char *folder = getenv("TMPDIR");
  if (folder == NULL || *folder == '\0') {
    folder = getenv("TMP");
  }
  if (folder == NULL || *folder == '\0') {
    folder = "/tmp";
  }
  size_t bytes = strlen(folder) + sizeof "/fortXXXXXX";
  char *path = jf_resize(NULL, bytes);
  (void)snprintf(path, bytes, "%s/fortXXXXXX", folder);
  int descriptor = mkostemp(path, O_CLOEXEC);
  if (descriptor >= 0) {
    unlink(path);
  }
  descriptor = above_standard(descriptor);
  int error = errno;
  if (descriptor >= 0) {
    connection->scratch = true;
    jf_unit_connect(statement->unit, connection, descriptor, &(struct stat){.st_mode = S_IFREG},
                    NULL);
  }
  free(path);
  if (descriptor < 0) {
    jf_io_fail(statement, error, "cannot make a scratch file in '%s': %s", folder, strerror(error));
  }
}

// Without ACTION=, the file is opened for whatever its permissions allow.
static int open_descriptor(const char *path, int status, bool any_action, uint8_t *action) {
  static const int access_flags[] = {
      [ACTION_READWRITE] = O_RDWR, [ACTION_READ] = O_RDONLY, [ACTION_WRITE] = O_WRONLY};
  int flags =
      O_CLOEXEC | (status == STATUS_OLD ? 0 : O_CREAT) | (status == STATUS_NEW ? O_EXCL : 0);
  // BACKSPACE has to read, even on a file that the program only writes.
  struct stat file;
  if (*action == ACTION_WRITE && (stat(path, &file) != 0 || S_ISREG(file.st_mode))) {
    int descriptor = open(path, flags | O_RDWR, NEW_FILE_MODE);
    if (descriptor >= 0) {
      return descriptor;
    }
  }
  for (;; ++*action) {
    int descriptor = open(path, flags | access_flags[*action], NEW_FILE_MODE);
    bool forbidden = descriptor < 0 && (errno == EACCES || errno == EROFS || errno == EPERM);
    if (!forbidden || !any_action || *action == ACTION_WRITE) {
      return descriptor;
    }
  }
}

static void fail_to_open(JfIoStatement *statement, const char *path, int status, int error) {
  int code = error;
  if (error == ENOENT && status == STATUS_OLD) {
    code = IO_FILE_MISSING;
  } else if (error == EEXIST) {
    code = IO_FILE_EXISTS;
  }
  jf_io_fail(statement, code, "Cannot open file '%s': %s", path, strerror(error));
}

// Makes sure that the opened file can be this unit's, and only then empties it for REPLACE.
static bool claim(JfIoStatement *statement, int descriptor, const char *path, int status,
                  bool read_only, struct stat *file) {
  if (fstat(descriptor, file) != 0) {
    return jf_io_check(statement, errno);
  }
  if (S_ISDIR(file->st_mode)) {
    fail_to_open(statement, path, status, EISDIR);
  } else if (!jf_unit_claim_file(statement->unit, file, read_only)) {
    jf_io_fail(statement, IO_FILE_IN_USE, "the file '%s' is already open on another unit", path);
  } else if (status == STATUS_REPLACE && S_ISREG(file->st_mode) && file->st_size > 0) {
    file->st_size = 0;
    if (truncate(path, 0) != 0) {
      fail_to_open(statement, path, status, errno);
    }
  }
  return jf_ok(statement);
}

static char *path_of(const JfIoStatement *statement) {
  if (jf_given(statement, JF_IO_SPECIFIER_FILE)) {
    Text name = statement->values[JF_IO_SPECIFIER_FILE].text;
    return jf_c_string(name.start, name.length);
  }
  char name[sizeof jf_open_defaults.prefix + sizeof "-2147483648"];
  if (jf_open_defaults.prefix[0] != '\0') {
    (void)snprintf(name, sizeof name, "%s%02d", jf_open_defaults.prefix, statement->unit->number);
    const char *path = getenv(name);
    if (path != NULL) {
      return jf_c_string(path, strlen(path));
    }
  }
  int length = snprintf(name, sizeof name, "fort.%d", statement->unit->number);
  return jf_c_string(name, (size_t)length);
}

static void open_named(JfIoStatement *statement, Connection *connection, int status) {
  char *path = path_of(statement);
  struct stat file;
  bool any_action = !jf_given(statement, JF_IO_SPECIFIER_ACTION);
  int descriptor = above_standard(open_descriptor(path, status, any_action, &connection->action));
  if (descriptor < 0 && *path == '\0') {
    jf_io_fail(statement, IO_BAD_FILE_NAME, "the file name is blank");
  } else if (descriptor < 0) {
    fail_to_open(statement, path, status, errno);
  } else if (claim(statement, descriptor, path, status, connection->action == ACTION_READ, &file)) {
    jf_unit_connect(statement->unit, connection, descriptor, &file, path);
    return;
  } else {
    jf_unit_release_claims(statement->unit, false);
    close(descriptor);
  }
  free(path);
}

static void apply_position(JfIoStatement *statement) {
  Unit *unit = statement->unit;
  int position = unit->connection.position;
  if (position != POSITION_ASIS && unit->stream.seekable &&
      jf_io_check(statement, jf_unit_finish_record(unit))) {
    unit->endfile = ENDFILE_AHEAD;
    unit->may_lack_line_feed = position == POSITION_APPEND;
    int64_t offset = position == POSITION_APPEND ? jf_stream_known_size(&unit->stream) : 0;
    jf_io_check(statement, jf_stream_seek(&unit->stream, offset));
  }
}

static bool names_connected_file(const JfIoStatement *statement) {
  if (!jf_given(statement, JF_IO_SPECIFIER_FILE)) {
    return true;
  }
  const Unit *unit = statement->unit;
  char *path = path_of(statement);
  struct stat file;
  bool same =
      stat(path, &file) == 0 && file.st_ino == unit->file.inode && file.st_dev == unit->file.device;
  free(path);
  return same;
}

// An OPEN of the file that the unit already has.
static void change_connection(JfIoStatement *statement) {
  Unit *unit = statement->unit;
  const Connection *old = &unit->connection;
  Connection wanted = *old;
  wanted.position = POSITION_ASIS;
  if (!read_specifiers(statement, &wanted, false) || !check_specifiers(statement, &wanted)) {
    return;
  }
  // Programs reopen the standard units to get long lines, UTF-8, or unformatted data on a pipe.
  bool is_standard = unit->stream.descriptor <= STDERR_FILENO;
  if (!is_standard &&
      (wanted.access != old->access || wanted.form != old->form || wanted.action != old->action ||
       wanted.encoding != old->encoding || wanted.record_length != old->record_length)) {
    jf_io_fail(statement, IO_SPECIFIERS_CLASH,
               "ACCESS=, ACTION=, ENCODING=, FORM= and RECL= cannot change while a file is open");
    return;
  }
  if (is_standard && !jf_io_check(statement, jf_unit_settle(unit))) {
    return;
  }
  if (wanted.encoding == ENCODING_UTF_8) {
    jf_line_widen(&unit->record.line);
  }
  unit->connection = wanted;
  jf_stream_size(&unit->stream);  // others may have added to the file since it was opened
  apply_position(statement);
}

static void make_connection(JfIoStatement *statement, int status) {
  Unit *unit = statement->unit;
  Connection connection = default_connection();
  if (!read_specifiers(statement, &connection, true) || !check_specifiers(statement, &connection)) {
    return;
  }
  if (unit->connected &&
      !jf_io_check(statement,
                   jf_unit_disconnect(unit, unit->connection.dispose == DISPOSE_DELETE))) {
    return;
  }
  if (status == STATUS_SCRATCH) {
    open_scratch(statement, &connection);
  } else {
    open_named(statement, &connection, status);
  }
  if (unit->connected) {
    apply_position(statement);
  }
}

static bool take_unit_to_open(JfIoStatement *statement, int status) {
  bool named = jf_given(statement, JF_IO_SPECIFIER_FILE);
  if (named && status == STATUS_SCRATCH) {
    return jf_io_fail(statement, IO_SCRATCH_NAMED, "a scratch file cannot have a name");
  }
  if (!jf_wanted(statement, JF_IO_SPECIFIER_NEWUNIT)) {
    return jf_take_unit(statement, true);
  }
  if (!named && status != STATUS_SCRATCH) {
    return jf_io_fail(statement, IO_NEWUNIT_WITHOUT_FILE,
                      "NEWUNIT= needs FILE= or STATUS='SCRATCH'");
  }
  statement->unit = jf_unit_lock_new();
  return true;
}

void jf_open(JfIoStatement *statement) {
  uint8_t status = STATUS_UNKNOWN;
  jf_choose(statement, JF_IO_SPECIFIER_STATUS, &status);
  if (!jf_ok(statement) || !take_unit_to_open(statement, status)) {
    return;
  }
  Unit *unit = statement->unit;
  bool same_file = unit->connected && names_connected_file(statement);
  if (same_file && (status == STATUS_OLD || status == STATUS_UNKNOWN)) {
    change_connection(statement);
  } else if (same_file && status == STATUS_NEW && unit->file.inode != 0) {
    fail_to_open(statement, unit->path, status, EEXIST);
  } else {
    make_connection(statement, status);
  }
  if (!unit->connected) {
    jf_unit_release_claims(unit, true);
  } else if (jf_ok(statement)) {
    jf_give_integer(statement, JF_IO_SPECIFIER_NEWUNIT, unit->number);
  }
}

bool jf_take_connected_unit(JfIoStatement *statement, int form) {
  if (!jf_take_unit(statement, true)) {
    return false;
  }
  Unit *unit = statement->unit;
  if (!unit->connected && !jf_unit_connect_standard(unit)) {
    Connection connection = default_connection();
    connection.any_form = true;
    open_named(statement, &connection, STATUS_UNKNOWN);
    if (unit->connected && jf_open_defaults.appends) {
      apply_position(statement);
    }
  }
  if (unit->connection.any_form && form != FORM_UNDECIDED) {
    unit->connection.form = (uint8_t)form;
    unit->connection.any_form = false;
  }
  return jf_ok(statement);
}

void jf_close(JfIoStatement *statement) {
  if (!jf_take_unit(statement, false) || statement->unit == NULL || !statement->unit->connected) {
    return;
  }
  Unit *unit = statement->unit;
  uint8_t disposal = unit->connection.scratch ? DISPOSE_DELETE : unit->connection.dispose;
  jf_choose_disposal(statement, &disposal);
  jf_choose(statement, JF_IO_SPECIFIER_DISPOSE, &disposal);
  if (unit->connection.scratch && disposal != DISPOSE_DELETE) {
    jf_io_fail(statement, IO_SCRATCH_KEPT, "a scratch file cannot be kept");
  }
  if (!jf_ok(statement)) {
    return;
  }
  // Flushing first lets a report of failure name the file.
  if (disposal != DISPOSE_DELETE) {
    jf_io_check(statement, jf_stream_flush(&unit->stream));
  }
  int error = jf_unit_disconnect(unit, disposal == DISPOSE_DELETE);
  jf_unit_release_claims(unit, true);
  jf_io_check(statement, error);
}
