#include "io/text_file.h"

enum { CONTROL_Z = 0x1A };

// Buffers a whole line, and gives its length without the line feed.
static int buffer_line(Stream *stream, size_t *length) {
  for (size_t searched = 0;;) {
    const char *start = stream->buffer + stream->cursor;
    size_t available = jf_stream_available(stream);
    const char *end = memchr(start + searched, '\n', available - searched);
    if (end != NULL) {
      *length = (size_t)(end - start);
      return 0;
    }
    *length = searched = available;
    int error = jf_stream_fill(stream, available + 1);
    if (error != 0 || jf_stream_available(stream) == available) {
      return error;
    }
  }
}

// A format of A descriptors alone only copies text.
static bool reads_values(const JfIoStatement *statement) {
  return statement->style != &jf_formatted || statement->format.format->edits_values;
}

static bool comes_next(const Stream *stream, size_t length, Text mark) {
  return length >= mark.length &&
         memcmp(stream->buffer + stream->cursor, mark.start, mark.length) == 0;
}

static bool pass_byte_order_mark(JfIoStatement *statement, size_t *length) {
  const Text utf8 = JF_TEXT("\xEF\xBB\xBF");
  Stream *stream = &statement->unit->stream;
  if (comes_next(stream, *length, utf8)) {
    stream->cursor += utf8.length;
    *length -= utf8.length;
    return true;
  }
  bool utf16 = comes_next(stream, *length, JF_TEXT("\xFF\xFE")) ||
               comes_next(stream, *length, JF_TEXT("\xFE\xFF"));
  if (utf16 && reads_values(statement)) {
    stream->cursor += *length;  // a program that passes over bad lines must reach the end
    return jf_io_fail(statement, IO_BAD_INPUT, "the file is in UTF-16; save it as UTF-8");
  }
  return true;
}

bool jf_find_line(JfIoStatement *statement, TextLine *line) {
  Unit *unit = statement->unit;
  Stream *stream = &unit->stream;
  size_t length = 0;
  if (!jf_io_check(statement, buffer_line(stream, &length)) ||
      (jf_stream_position(stream) == 0 && !pass_byte_order_mark(statement, &length))) {
    return false;
  }
  const char *text = stream->buffer + stream->cursor;
  line->terminated = length < jf_stream_available(stream);
  line->consumed = length + line->terminated;
  if (!line->terminated) {
    unit->may_lack_line_feed = true;
    while (length > 0 && text[length - 1] == CONTROL_Z) {
      length--;
    }
    if (length == 0) {
      return jf_io_end_of_file(statement);
    }
  }
  length -= length > 0 && text[length - 1] == '\r';
  // A page break would shift the columns.
  if (length > 0 && text[0] == '\f' && reads_values(statement)) {
    stream->cursor++;
    line->consumed--;
    length--;
  }
  line->length = length;
  return true;
}

// A file that cannot be read counts as ending in a line feed, like an empty one.
static char byte_before(Stream *stream, int64_t position) {
  char byte = '\n';
  size_t got = 0;
  if (position > 0 && jf_stream_seek(stream, position - 1) == 0) {
    jf_stream_read(stream, &byte, 1, &got);
  }
  return byte;
}

int jf_end_last_line(Unit *unit) {
  Stream *stream = &unit->stream;
  unit->may_lack_line_feed = false;
  int64_t end = jf_stream_position(stream);
  if (!stream->regular || unit->connection.carriage_control == CARRIAGE_NONE) {
    return 0;
  }
  // Reading the last byte from the file also shows whether others have added to it.
  bool reads_anew = end > 0 && stream->filled == 0;
  if (reads_anew) {
    byte_before(stream, end);
  }
  if (end != (reads_anew ? jf_stream_known_size(stream) : jf_stream_size(stream))) {
    return jf_stream_seek(stream, end);
  }
  while (byte_before(stream, end) == CONTROL_Z) {
    end--;
  }
  bool ended = byte_before(stream, end) == '\n';
  int error = jf_stream_seek(stream, end);
  return error == 0 && !ended ? jf_stream_write(stream, "\n", 1) : error;
}
