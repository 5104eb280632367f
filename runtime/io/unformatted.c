// Unformatted transfers. A sequential record is one or more subrecords, each between two 4-byte
// lengths. The leading one is negative if a subrecord follows, the trailing one if one came before.
#include <inttypes.h>

#include "io/defined.h"

enum { MARKER_BYTES = 4, MAX_SUBRECORD = 2147483639, SWAP_BUFFER_BYTES = 4096 };

static bool has_markers(const Unit *unit) {
  return unit->connection.access == ACCESS_SEQUENTIAL && unit->connection.form == FORM_UNFORMATTED;
}

// The size of the pieces whose bytes are reversed in the opposite byte order.
static size_t swap_width(const Item *item) {
  if (jf_is_character(item->type)) {
    return item->type == JF_TYPE_CODE_CHARACTER_4 ? 4 : 1;
  }
  if (item->type == JF_TYPE_CODE_DERIVED || item->type == JF_TYPE_CODE_OTHER) {
    return 1;
  }
  return jf_is_complex(item->type) ? item->bytes / 2 : item->bytes;
}

static void reverse(char *piece, size_t width) {
  for (size_t low = 0, high = width - 1; low < high; low++, high--) {
    char saved = piece[low];
    piece[low] = piece[high];
    piece[high] = saved;
  }
}

// Reverses the pieces of 2, 4 or 8 bytes in as many whole vectors as there are; gives their bytes.
static inline size_t swap_vectors(char *bytes, size_t count, size_t width) {
  typedef uint16_t Pairs __attribute__((vector_size(16)));
  typedef uint32_t Fours __attribute__((vector_size(16)));
  typedef uint64_t Eights __attribute__((vector_size(16)));
  size_t done = 0;
  for (; done + sizeof(Pairs) <= count; done += sizeof(Pairs)) {
    Eights eights = JF_LOAD_AS(Eights, bytes + done);
    Fours fours = (Fours)(width >= 8 ? eights << 32 | eights >> 32 : eights);
    Pairs pairs = (Pairs)(width >= 4 ? fours << 16 | fours >> 16 : fours);
    pairs = pairs << 8 | pairs >> 8;
    memcpy(bytes + done, &pairs, sizeof pairs);
  }
  return done;
}

static void swap_bytes(char *bytes, size_t count, size_t width) {
  size_t done = width == 2   ? swap_vectors(bytes, count, 2)
                : width == 4 ? swap_vectors(bytes, count, 4)
                : width == 8 ? swap_vectors(bytes, count, 8)
                             : 0;
  for (char *piece = bytes + done; width > 1 && piece < bytes + count; piece += width) {
    if (width == 4) {
      JF_STORE_AS(uint32_t, piece, __builtin_bswap32(JF_LOAD_AS(uint32_t, piece)));
    } else if (width == 8) {
      JF_STORE_AS(uint64_t, piece, __builtin_bswap64(JF_LOAD_AS(uint64_t, piece)));
    } else {
      reverse(piece, width);
    }
  }
}

static void start_record(JfIoStatement *statement) {
  const Unit *unit = statement->unit;
  bool direct = unit->connection.access == ACCESS_DIRECT;
  statement->unformatted = (UnformattedState){
      .remaining = direct ? (size_t)unit->connection.record_length : SIZE_MAX,
      .swap = jf_unit_swaps_bytes(unit),
  };
}

static bool fail_corrupt(JfIoStatement *statement) {
  statement->unformatted.in_record = false;
  // A false length may have led far past the end, where the next WRITE would leave a hole.
  Stream *stream = &statement->unit->stream;
  if (stream->regular && jf_stream_position(stream) > jf_stream_size(stream)) {
    jf_stream_seek(stream, jf_stream_size(stream));
  }
  return jf_io_fail(statement, IO_CORRUPT_RECORD,
                    "the record is cut short or its markers are wrong; the file may have another "
                    "byte order, or not be unformatted sequential");
}

static size_t marker_length(int32_t marker) {
  return (size_t)(marker < 0 ? -(int64_t)marker : marker);
}

static bool read_marker(JfIoStatement *statement, int32_t *marker) {
  Stream *stream = &statement->unit->stream;
  if (jf_stream_available(stream) < MARKER_BYTES) {
    if (!jf_io_check(statement, jf_stream_fill(stream, MARKER_BYTES))) {
      return false;
    }
    if (jf_stream_available(stream) < MARKER_BYTES) {
      return fail_corrupt(statement);
    }
  }
  uint32_t bits = JF_LOAD_AS(uint32_t, stream->buffer + stream->cursor);
  stream->cursor += MARKER_BYTES;
  *marker = (int32_t)(statement->unformatted.swap ? __builtin_bswap32(bits) : bits);
  return true;
}

static bool enter_subrecord(JfIoStatement *statement) {
  UnformattedState *state = &statement->unformatted;
  int32_t marker = 0;
  state->in_record = read_marker(statement, &marker);
  state->length = state->remaining = marker_length(marker);
  state->continued = marker < 0;
  return state->in_record;
}

static bool leave_subrecord(JfIoStatement *statement) {
  UnformattedState *state = &statement->unformatted;
  Stream *stream = &statement->unit->stream;
  int error = stream->seekable ? 0 : jf_stream_fill(stream, state->remaining);
  if (error == 0 && !stream->seekable && jf_stream_available(stream) < state->remaining) {
    stream->cursor = stream->filled;
    return fail_corrupt(statement);
  }
  if (error == 0) {
    error = jf_stream_seek(stream, jf_stream_position(stream) + (int64_t)state->remaining);
  }
  int32_t marker = 0;
  return jf_io_check(statement, error) && read_marker(statement, &marker) &&
         (marker_length(marker) == state->length || fail_corrupt(statement));
}

static bool meet_end_of_data(JfIoStatement *statement) {
  const Unit *unit = statement->unit;
  if (unit->connection.access == ACCESS_DIRECT) {
    return jf_io_fail(statement, IO_NO_SUCH_RECORD, "record %" PRId64 " does not exist",
                      unit->next_record);
  }
  return statement->unformatted.in_record ? fail_corrupt(statement) : jf_io_end_of_file(statement);
}

static void start_input(JfIoStatement *statement) {
  Unit *unit = statement->unit;
  if (statement->parent != NULL) {
    return;
  }
  start_record(statement);
  if (!has_markers(unit) && unit->connection.access != ACCESS_DIRECT) {
    return;
  }
  if (!jf_io_check(statement, jf_stream_fill(&unit->stream, 1))) {
    return;
  }
  if (jf_stream_available(&unit->stream) == 0) {
    meet_end_of_data(statement);
  } else if (has_markers(unit)) {
    enter_subrecord(statement);
  }
}

__attribute__((noinline)) static bool read_bytes(JfIoStatement *statement, char *bytes,
                                                 size_t count) {
  UnformattedState *state = &statement->unformatted;
  for (;;) {
    size_t part = jf_min_size(count, state->remaining);
    size_t got = 0;
    if (!jf_io_check(statement, jf_stream_read(&statement->unit->stream, bytes, part, &got))) {
      return false;
    }
    state->remaining -= got;
    if (got < part) {
      return meet_end_of_data(statement);
    }
    if (part == count) {
      return true;
    }
    if (!state->continued) {
      return jf_io_fail(statement, IO_RECORD_OVERRUN, "the record is shorter than the input list");
    }
    if (!leave_subrecord(statement) || !enter_subrecord(statement)) {
      return false;
    }
    bytes += part;
    count -= part;
  }
}

static void read_items(JfIoStatement *statement, const Item *first, size_t count) {
  UnformattedState *state = &statement->unformatted;
  Stream *stream = &statement->unit->stream;
  size_t bytes = first->bytes * count;
  if (bytes <= state->remaining && bytes <= jf_stream_available(stream)) {
    jf_copy_bytes(first->address, stream->buffer + stream->cursor, bytes);
    stream->cursor += bytes;
    state->remaining -= bytes;
  } else if (!read_bytes(statement, first->address, bytes)) {
    return;
  }
  if (state->swap) {
    swap_bytes(first->address, bytes, swap_width(first));
  }
}

static void finish_input(JfIoStatement *statement) {
  if (statement->parent != NULL) {
    return;
  }
  const UnformattedState *state = &statement->unformatted;
  while (state->in_record && leave_subrecord(statement) && state->continued) {
    enter_subrecord(statement);
  }
  if (state->in_record || jf_ok(statement)) {
    statement->unit->next_record++;
  }
}

static int write_marker(JfIoStatement *statement, size_t length, bool negative) {
  uint32_t bits = negative ? -(uint32_t)length : (uint32_t)length;
  bits = statement->unformatted.swap ? __builtin_bswap32(bits) : bits;
  return jf_stream_write(&statement->unit->stream, &bits, MARKER_BYTES);
}

static bool open_subrecord(JfIoStatement *statement) {
  UnformattedState *state = &statement->unformatted;
  Unit *unit = statement->unit;
  size_t limit = (size_t)unit->connection.record_length;
  state->length = state->remaining = limit > 0 && limit < MAX_SUBRECORD ? limit : MAX_SUBRECORD;
  unit->stream.holding = !unit->stream.seekable;
  state->in_record = jf_io_check(statement, write_marker(statement, 0, false));
  return state->in_record;
}

static bool close_subrecord(JfIoStatement *statement, bool more) {
  UnformattedState *state = &statement->unformatted;
  Stream *stream = &statement->unit->stream;
  size_t length = state->length - state->remaining;
  int error = write_marker(statement, length, state->continued);
  int64_t end = jf_stream_position(stream);
  if (error == 0) {
    error = jf_stream_seek(stream, end - (int64_t)length - MARKER_BYTES - MARKER_BYTES);
  }
  if (error == 0) {
    error = write_marker(statement, length, more);
  }
  if (error == 0) {
    error = jf_stream_seek(stream, end);
  }
  stream->holding = false;
  state->continued = true;
  state->in_record = false;
  return jf_io_check(statement, error);
}

static void start_output(JfIoStatement *statement) {
  if (statement->parent != NULL) {
    return;
  }
  start_record(statement);
  if (has_markers(statement->unit)) {
    open_subrecord(statement);
  }
}

static bool write_bytes(JfIoStatement *statement, const char *bytes, size_t count) {
  UnformattedState *state = &statement->unformatted;
  Stream *stream = &statement->unit->stream;
  while (count > state->remaining) {
    if (state->length != MAX_SUBRECORD) {
      return jf_io_fail(statement, IO_RECORD_OVERRUN,
                        "the output does not fit in a record of %" PRId64 " bytes",
                        statement->unit->connection.record_length);
    }
    size_t part = state->remaining;
    state->remaining = 0;
    if (!jf_io_check(statement, jf_stream_write(stream, bytes, part)) ||
        !close_subrecord(statement, true) || !open_subrecord(statement)) {
      return false;
    }
    bytes += part;
    count -= part;
  }
  state->remaining -= count;
  return jf_io_check(statement, jf_stream_write(stream, bytes, count));
}

__attribute__((noinline)) static void write_swapped(JfIoStatement *statement, const Item *first,
                                                    size_t bytes) {
  char buffer[SWAP_BUFFER_BYTES];
  size_t width = swap_width(first);
  size_t chunk = sizeof buffer / width * width;
  for (size_t done = 0; done < bytes && jf_ok(statement); done += chunk) {
    size_t part = jf_min_size(chunk, bytes - done);
    memcpy(buffer, first->address + done, part);
    swap_bytes(buffer, part, width);
    write_bytes(statement, buffer, part);
  }
}

static void write_items(JfIoStatement *statement, const Item *first, size_t count) {
  UnformattedState *state = &statement->unformatted;
  Stream *stream = &statement->unit->stream;
  size_t bytes = first->bytes * count;
  if (state->swap) {
    write_swapped(statement, first, bytes);
  } else if (bytes > 0 && bytes <= state->remaining && bytes <= stream->capacity - stream->cursor) {
    state->remaining -= bytes;
    jf_stream_put(stream, first->address, bytes);
  } else {
    write_bytes(statement, first->address, bytes);
  }
}

static void finish_output(JfIoStatement *statement) {
  if (statement->parent != NULL) {
    return;
  }
  Unit *unit = statement->unit;
  if (statement->unformatted.in_record) {
    close_subrecord(statement, false);
  } else if (unit->connection.access == ACCESS_DIRECT && jf_ok(statement)) {
    jf_io_check(statement, jf_stream_repeat(&unit->stream, 0, statement->unformatted.remaining));
  }
  unit->next_record++;
}

void jf_backspace_unformatted(JfIoStatement *statement) {
  Stream *stream = &statement->unit->stream;
  start_record(statement);
  int32_t marker = -1;
  for (int64_t end = jf_stream_position(stream); marker < 0 && end > 0;) {
    if (end < MARKER_BYTES) {
      fail_corrupt(statement);
      return;
    }
    if (!jf_io_check(statement, jf_stream_seek(stream, end - MARKER_BYTES)) ||
        !read_marker(statement, &marker)) {
      return;
    }
    end -= (int64_t)marker_length(marker) + MARKER_BYTES + MARKER_BYTES;
    if (end < 0) {
      fail_corrupt(statement);
    } else {
      jf_io_check(statement, jf_stream_seek(stream, end));
    }
  }
}

static bool transfer_defined(JfIoStatement *statement, const DefinedIo *defined, char *address) {
  jf_call_defined(statement, defined, address, JF_TEXT(""), JF_TEXT(""));
  return true;
}

const Style jf_unformatted_input = {"unformatted", false,        start_input,
                                    read_items,    finish_input, transfer_defined};
const Style jf_unformatted_output = {"unformatted", false,         start_output,
                                     write_items,   finish_output, transfer_defined};
