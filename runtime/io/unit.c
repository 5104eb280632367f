// A unit's connection, and the partial record that it keeps between statements.
#include "io/unit.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "program/program.h"
#include "program/text.h"

static void connect_stream(Unit *unit, const Connection *connection, char *path) {
  unit->connected = true;
  unit->endfile = ENDFILE_AHEAD;
  unit->may_lack_line_feed = false;
  unit->connection = *connection;
  unit->connection.crlf = jf_fortranopt_has("crlf");
  unit->path = path;
  unit->next_record = 1;
  jf_line_reserve(&unit->record.line, 0);
  if (connection->encoding == ENCODING_UTF_8) {
    jf_line_widen(&unit->record.line);
  }
}

void jf_unit_connect(Unit *unit, const Connection *connection, int descriptor,
                     const struct stat *file, char *path) {
  jf_stream_attach_opened(&unit->stream, descriptor, file);
  unit->stream.unnamed = connection->scratch;
  connect_stream(unit, connection, path);
}

bool jf_unit_connect_standard(Unit *unit) {
  Connection connection = {.action = ACTION_WRITE, .modes = JF_DEFAULT_MODES};
  const char *name = NULL;
  switch (unit->number) {
    case JF_INPUT_UNIT:
      jf_stream_attach(&unit->stream, STDIN_FILENO, NULL);
      connection.action = ACTION_READ;
      name = "stdin";
      break;
    case JF_OUTPUT_UNIT:
      jf_stream_attach(&unit->stream, STDOUT_FILENO, stdout);
      name = "stdout";
      break;
    case JF_ERROR_UNIT:
      jf_stream_attach(&unit->stream, STDERR_FILENO, stderr);
      name = "stderr";
      break;
    default:
      return false;
  }
  connect_stream(unit, &connection, jf_c_string(name, strlen(name)));
  return true;
}

int jf_unit_complete(Unit *unit) {
  // Only a sequential file needs its last record ended; a prompt on a standard stream does not.
  bool needs_ending = unit->connection.access == ACCESS_SEQUENTIAL && unit->stream.standard == NULL;
  int error = 0;
  if (unit->record.state == RECORD_WRITING) {
    error = needs_ending ? jf_unit_finish_record(unit) : jf_unit_settle(unit);
  }
  int flushing_error = jf_stream_flush(&unit->stream);
  return error != 0 ? error : flushing_error;
}

int jf_unit_disconnect(Unit *unit, bool remove) {
  int error = jf_unit_complete(unit);
  bool removes = remove && unit->file.inode != 0;
  if (removes) {
    error = unlink(unit->path) == 0 ? 0 : errno;
  }
  // Once the file is closed, the system may give its number to another thread's new file.
  jf_unit_release_claims(unit, false);
  int closing_error = jf_stream_close(&unit->stream);
  if (error == 0 && !removes) {
    error = closing_error;
  }
  free(unit->path);
  unit->path = NULL;
  jf_line_free(&unit->record.line);
  unit->record = (Record){0};
  unit->connected = false;
  return error;
}

bool jf_unit_swaps_bytes(const Unit *unit) {
  int foreign =
      __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? CONVERT_BIG_ENDIAN : CONVERT_LITTLE_ENDIAN;
  return unit->connection.convert == CONVERT_SWAP || unit->connection.convert == foreign;
}

// The bytes that the first `count` characters of the input record take in the file.
static size_t input_bytes(Characters input, size_t count) {
  if (input.codes == NULL) {
    return count;
  }
  size_t bytes = 0;
  for (size_t i = 0; i < count; i++) {
    char encoded[JF_UTF8_BYTES];
    bytes += jf_encode_utf8(jf_character_at(input, i), encoded);
  }
  return bytes;
}

int64_t jf_unit_position(const Unit *unit) {
  const Record *record = &unit->record;
  switch (record->state) {
    case RECORD_READING:
      return record->offset +
             (int64_t)input_bytes(record->input,
                                  jf_min_size(record->position, record->input.length));
    case RECORD_WRITING:
      return jf_stream_position(&unit->stream) + (int64_t)record->position;
    default:
      return jf_stream_position(&unit->stream);
  }
}

static int send_utf8(Stream *stream, Characters text) {
  int error = 0;
  for (size_t i = 0; error == 0 && i < text.length; i++) {
    // Bytes of default character kind pass through, since they are usually UTF-8 already.
    char encoded[JF_UTF8_BYTES] = {text.bytes[i]};
    size_t count = text.bytes[i] == JF_WIDE_MARK ? jf_encode_utf8(text.codes[i], encoded) : 1;
    error = jf_stream_write(stream, encoded, count);
  }
  return error;
}

int jf_unit_send(Unit *unit, size_t count) {
  Record *record = &unit->record;
  Line *line = &record->line;
  int error = line->codes != NULL
                  ? send_utf8(&unit->stream, jf_characters_part(jf_line_view(line), 0, count))
                  : jf_stream_write(&unit->stream, line->bytes, count);
  line->length -= count;
  if (line->length > 0) {
    memmove(line->bytes, line->bytes + count, line->length);
    if (line->codes != NULL) {
      memmove(line->codes, line->codes + count, line->length * sizeof *line->codes);
    }
  }
  record->position -= jf_min_size(count, record->position);
  record->sent += count;
  return error;
}

int jf_unit_send_record(Unit *unit) {
  const Connection *connection = &unit->connection;
  Record *record = &unit->record;
  int error = jf_unit_send(unit, record->line.length);
  if (error == 0 && connection->access == ACCESS_DIRECT) {
    error = jf_stream_repeat(&unit->stream, ' ', (size_t)connection->record_length - record->sent);
  } else if (error == 0 && connection->carriage_control != CARRIAGE_NONE) {
    error = connection->crlf ? jf_stream_write(&unit->stream, "\r\n", 2)
                             : jf_stream_write(&unit->stream, "\n", 1);
    error = error != 0 ? error : jf_stream_truncate(&unit->stream);
  }
  record->position = record->left_limit = record->sent = 0;
  unit->next_record++;
  return error;
}

int jf_unit_settle(Unit *unit) {
  Record *record = &unit->record;
  int error = 0;
  if (record->state == RECORD_READING) {
    error = jf_stream_seek(&unit->stream, jf_unit_position(unit));
  } else if (record->state == RECORD_WRITING) {
    error = jf_unit_send(unit, record->line.length);
  }
  record->state = RECORD_NONE;
  return error;
}

int jf_unit_finish_record(Unit *unit) {
  int error = unit->record.state == RECORD_WRITING ? jf_unit_send_record(unit) : 0;
  unit->record.state = RECORD_NONE;
  return error;
}
