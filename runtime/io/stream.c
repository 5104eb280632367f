#include "io/stream.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "program/program.h"

// The fuzzers choose a small buffer, so that short inputs cross its edges.
#ifndef JF_BUFFER_BYTES
#define JF_BUFFER_BYTES (1 << 17)
#endif

// Reading starts small after each jump and doubles, so random access does not pay for the buffer.
enum { BUFFER_BYTES = JF_BUFFER_BYTES, FIRST_READ_BYTES = 1 << 12 };

// A buffer starts small, and doubles whenever it proves too small. Past a total for all streams,
// one grows only to hold a record.
enum {
  FIRST_BUFFER_BYTES = BUFFER_BYTES < FIRST_READ_BYTES ? BUFFER_BYTES : FIRST_READ_BYTES,
  ALL_BUFFERS_BYTES = 1 << 26
};

static _Atomic size_t all_buffers_bytes;

static _Thread_local volatile bool writing;

// Why jf_flush_standard_output failed; the next use of standard output gives it.
static _Atomic int unreported_on_output;

bool jf_stream_is_writing(void) { return writing; }

static void grow_buffer(Stream *stream, size_t needed) {
  size_t capacity = jf_max_size(needed, 2 * stream->capacity);
  all_buffers_bytes += capacity - stream->capacity;
  stream->buffer = jf_resize(stream->buffer, capacity);
  stream->capacity = capacity;
}

static bool may_grow(const Stream *stream) {
  return stream->capacity < BUFFER_BYTES && all_buffers_bytes < ALL_BUFFERS_BYTES;
}

// So many bytes go between the file and the program without the buffer.
static bool is_bulk(const Stream *stream, size_t count) {
  return count >=
         (may_grow(stream) ? BUFFER_BYTES : jf_min_size(stream->capacity, BUFFER_BYTES)) / 2;
}

// The position is negative if the descriptor cannot seek.
static void attach(Stream *stream, int descriptor, FILE *standard, const struct stat *file,
                   int64_t position) {
  bool regular = S_ISREG(file->st_mode);
  *stream = (Stream){
      .read_ahead = FIRST_READ_BYTES,
      .descriptor = descriptor,
      .standard = standard,
      .seekable = position >= 0,
      .regular = regular && position >= 0,
      // Under a C main, signals are not ours to handle.
      .prompt = standard == stdout && !regular && !jf_flushes_at_termination(),
  };
  grow_buffer(stream, FIRST_BUFFER_BYTES);
  if (stream->regular) {
    stream->size = file->st_size;
    stream->origin = stream->system_position = position;
  }
}

void jf_stream_attach(Stream *stream, int descriptor, FILE *standard) {
  struct stat file = {0};
  (void)fstat(descriptor, &file);
  attach(stream, descriptor, standard, &file,
         standard == NULL ? lseek(descriptor, 0, SEEK_CUR) : -1);
}

void jf_stream_attach_opened(Stream *stream, int descriptor, const struct stat *file) {
  // Files of the system's own that cannot seek are regular too, but have no size.
  bool can_seek = S_ISREG(file->st_mode) && file->st_size > 0;
  attach(stream, descriptor, NULL, file, can_seek ? 0 : lseek(descriptor, 0, SEEK_CUR));
}

static void note_size(Stream *stream, int64_t end) {
  if (end > stream->size) {
    stream->size = end;
  }
}

static int move_system_position(Stream *stream, int64_t position) {
  if (stream->seekable && position != stream->system_position &&
      lseek(stream->descriptor, position, SEEK_SET) < 0) {
    return errno;
  }
  stream->system_position = position;
  return 0;
}

// Also gives a failure of C code's own output, of which stdio keeps no cause.
static int standard_failure(FILE *standard, bool failed) {
  int error = failed ? errno : 0;
  if (error == 0 && !ferror_unlocked(standard)) {
    return 0;
  }
  clearerr(standard);
  int earlier = standard == stdout ? atomic_exchange(&unreported_on_output, 0) : 0;
  error = error != 0 ? error : earlier;
  return error != 0 ? error : EIO;
}

void jf_flush_standard_output(void) {
  writing = true;
  if (fflush(stdout) != 0) {
    unreported_on_output = errno;
  }
  writing = false;
}

static int shorten_file(Stream *stream) {
  bool needed = stream->shortened;
  stream->shortened = false;
  return needed && ftruncate(stream->descriptor, stream->size) != 0 ? errno : 0;
}

static int write_at(Stream *stream, int64_t position, const char *bytes, size_t count) {
  if (stream->standard != NULL) {
    writing = true;
    bool failed = fwrite(bytes, 1, count, stream->standard) != count;
    writing = false;
    return standard_failure(stream->standard, failed);
  }
  // Bytes that were cut off must not come back inside a hole.
  int error = position > stream->size ? shorten_file(stream) : 0;
  if (error == 0) {
    error = move_system_position(stream, position);
  }
  while (error == 0 && count > 0) {
    writing = true;
    ssize_t written = write(stream->descriptor, bytes, count);
    writing = false;
    if (written < 0) {
      error = errno == EINTR ? 0 : errno;
      continue;
    }
    bytes += written;
    count -= (size_t)written;
    stream->system_position += written;
    note_size(stream, stream->system_position);
  }
  return error;
}

// One read of up to `count` bytes; `got` is 0 only at the end of the file.
static int read_at(Stream *stream, int64_t position, char *bytes, size_t count, size_t *got) {
  *got = 0;
  if (stream->shortened) {
    count = position < stream->size ? jf_min_size(count, (size_t)(stream->size - position)) : 0;
  }
  bool jumps = stream->seekable && position != stream->system_position;
  int error = 0;
  while (error == 0 && count > 0) {
    stream->awaits_input = !stream->regular;
    ssize_t received = jumps ? pread(stream->descriptor, bytes, count, position)
                             : read(stream->descriptor, bytes, count);
    stream->awaits_input = false;
    if (received >= 0) {
      *got = (size_t)received;
      stream->system_position = jumps ? stream->system_position : position + received;
      if (received > 0) {
        note_size(stream, position + received);
      }
      break;
    }
    error = errno == EINTR ? 0 : errno;
  }
  return error;
}

static void empty_window(Stream *stream, int64_t position) {
  stream->origin = position;
  stream->cursor = stream->filled = 0;
}

int jf_stream_drain(Stream *stream) {
  if (stream->dirty_end == 0) {
    return 0;
  }
  size_t start = stream->dirty_start;
  size_t count = stream->dirty_end - start;
  stream->dirty_end = 0;
  int error = write_at(stream, stream->origin + (int64_t)start, stream->buffer + start, count);
  if (!stream->seekable) {
    empty_window(stream, jf_stream_position(stream));
  }
  return error;
}

static int flush_standard(FILE *standard) {
  writing = true;
  bool failed = fflush(standard) != 0;
  writing = false;
  return standard_failure(standard, failed);
}

int jf_stream_flush(Stream *stream) {
  int error = jf_stream_drain(stream);
  if (error == 0) {
    error = stream->standard != NULL ? flush_standard(stream->standard) : shorten_file(stream);
  }
  if (error == 0) {
    error = stream->unreported;
  }
  stream->unreported = 0;
  return error;
}

// A write to the system takes some microseconds. So many are spent at once, and then one for each
// millisecond.
static bool may_spend_write(void) {
  enum { BURST = 1000, MILLISECONDS = 1000, NANOSECONDS = 1000000 };
  static int64_t paid_until;  // the lock of standard output's unit guards it
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC_COARSE, &time);
  int64_t now = (int64_t)time.tv_sec * MILLISECONDS + time.tv_nsec / NANOSECONDS;
  if (paid_until >= now + BURST) {
    return false;
  }
  paid_until = (paid_until > now ? paid_until : now) + 1;
  return true;
}

int jf_stream_deliver(Stream *stream) {
  int error = jf_stream_drain(stream);
  bool flushes = error == 0 && stream->standard == stdout && (stream->prompt || may_spend_write());
  return flushes ? flush_standard(stdout) : error;
}

int jf_stream_close(Stream *stream) {
  int error = jf_stream_flush(stream);
  if (stream->descriptor > STDERR_FILENO && close(stream->descriptor) != 0 && error == 0) {
    error = errno;
  }
  all_buffers_bytes -= stream->capacity;
  free(stream->buffer);
  *stream = (Stream){.descriptor = -1};
  return error;
}

int64_t jf_stream_known_size(const Stream *stream) {
  int64_t window_end = stream->filled > 0 ? stream->origin + (int64_t)stream->filled : 0;
  return window_end > stream->size ? window_end : stream->size;
}

int64_t jf_stream_size(Stream *stream) {
  struct stat status;
  if (stream->regular && !stream->shortened && fstat(stream->descriptor, &status) == 0) {
    stream->size = status.st_size;
  }
  return jf_stream_known_size(stream);
}

int jf_stream_seek(Stream *stream, int64_t position) {
  if (position >= stream->origin && position - stream->origin <= (int64_t)stream->filled) {
    stream->cursor = (size_t)(position - stream->origin);
    return 0;
  }
  if (!stream->seekable) {
    return ESPIPE;
  }
  int error = jf_stream_drain(stream);
  empty_window(stream, position);
  stream->read_ahead = FIRST_READ_BYTES;
  return error;
}

void jf_stream_forget(Stream *stream) {
  if (stream->seekable) {
    empty_window(stream, jf_stream_position(stream));
  }
}

int jf_stream_truncate(Stream *stream) {
  stream->filled = stream->cursor;
  if (stream->dirty_end > stream->cursor) {
    stream->dirty_end = stream->dirty_start < stream->cursor ? stream->cursor : 0;
  }
  if (stream->size > jf_stream_position(stream)) {
    stream->size = jf_stream_position(stream);
    stream->shortened = stream->regular;
  }
  // An unnamed file is cut only when it is flushed: rewriting blocks is faster than freeing them.
  if (!stream->regular || stream->unnamed) {
    return 0;
  }
  int error = shorten_file(stream);
  bool covers_old_bytes =
      stream->dirty_end > 0 && stream->origin + (int64_t)stream->dirty_start < stream->size;
  return error == 0 && covers_old_bytes ? jf_stream_drain(stream) : error;
}

// Moves the window so that it starts at the current position.
static void slide_window(Stream *stream) {
  stream->filled = jf_stream_available(stream);
  memmove(stream->buffer, stream->buffer + stream->cursor, stream->filled);
  stream->origin = jf_stream_position(stream);
  stream->cursor = 0;
}

int jf_stream_fill(Stream *stream, size_t wanted) {
  int error = jf_stream_available(stream) < wanted ? jf_stream_drain(stream) : 0;
  while (error == 0 && jf_stream_available(stream) < wanted) {
    if (stream->filled == stream->capacity && stream->cursor > 0 && !may_grow(stream)) {
      slide_window(stream);
    } else if (stream->filled == stream->capacity) {
      grow_buffer(stream, 0);
    }
    size_t count = jf_max_size(wanted - jf_stream_available(stream), stream->read_ahead);
    stream->read_ahead = jf_min_size(2 * stream->read_ahead, BUFFER_BYTES);
    size_t got = 0;
    error =
        read_at(stream, stream->origin + (int64_t)stream->filled, stream->buffer + stream->filled,
                jf_min_size(count, stream->capacity - stream->filled), &got);
    if (got == 0) {
      break;
    }
    stream->filled += got;
  }
  return error;
}

int jf_stream_read(Stream *stream, void *bytes, size_t count, size_t *got) {
  bool bypass = is_bulk(stream, count);
  int error = bypass ? jf_stream_drain(stream) : jf_stream_fill(stream, count);
  *got = jf_min_size(count, jf_stream_available(stream));
  memcpy(bytes, stream->buffer + stream->cursor, *got);
  stream->cursor += *got;
  while (bypass && error == 0 && *got < count) {
    int64_t position = jf_stream_position(stream);
    size_t more = 0;
    error = read_at(stream, position, (char *)bytes + *got, count - *got, &more);
    if (more == 0) {
      break;
    }
    *got += more;
    empty_window(stream, position + (int64_t)more);
  }
  return error;
}

int jf_stream_write_past_buffer(Stream *stream, const void *bytes, size_t count) {
  int error = 0;
  bool bulk = is_bulk(stream, count);
  if (stream->holding || (!bulk && may_grow(stream))) {
    grow_buffer(stream, stream->cursor + count);
  } else {
    int64_t position = jf_stream_position(stream);
    error = jf_stream_drain(stream);
    if (error == 0 && (bulk || count > stream->capacity)) {
      empty_window(stream, position + (int64_t)count);
      return write_at(stream, position, bytes, count);
    }
    empty_window(stream, position);
  }
  if (error == 0) {
    jf_stream_put(stream, bytes, count);
  }
  return error;
}

int jf_stream_repeat(Stream *stream, char byte, size_t count) {
  char chunk[256];
  memset(chunk, byte, sizeof chunk);
  int error = 0;
  while (error == 0 && count > 0) {
    size_t part = jf_min_size(count, sizeof chunk);
    error = jf_stream_write(stream, chunk, part);
    count -= part;
  }
  return error;
}
