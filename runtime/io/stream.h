// A file as buffered bytes. Functions that return an int give 0, or the errno of a failure.
#ifndef JFLANG_IO_STREAM_H
#define JFLANG_IO_STREAM_H

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "core/runtime.h"

// The buffer is a window on the file: its first `filled` bytes are those from offset `origin` on.
typedef struct {
  char *buffer;
  size_t capacity;
  size_t filled;
  size_t cursor;  // the current position; never beyond `filled`
  size_t dirty_start;
  size_t dirty_end;  // 0 when the file lacks nothing that the buffer holds
  size_t read_ahead;
  int64_t origin;
  int64_t size;             // of the file, not counting what only the buffer holds
  int64_t system_position;  // of `descriptor`
  int descriptor;
  int unreported;  // a failure that no statement has seen; the next flush gives it
  FILE *standard;  // standard output and error go through C's stdio, to keep in order with it
  bool seekable;
  bool regular;
  bool prompt;                 // standard output is flushed after every statement
  bool unnamed;                // no other program can see the file
  bool shortened;              // such a file still has bytes beyond `size` on disk
  volatile bool awaits_input;  // in a system call that may never return, with nothing to flush
  bool holding;  // the buffer grows instead of being written, so a pipe's record can be patched
} Stream;

// To a descriptor that the process was given.
void jf_stream_attach(Stream *stream, int descriptor, FILE *standard);

// To one that has just been opened, with what fstat has said of it.
void jf_stream_attach_opened(Stream *stream, int descriptor, const struct stat *file);

// Makes the file agree with all that was written.
int jf_stream_flush(Stream *stream);

// Passes buffered output on, to the system or to stdio.
int jf_stream_drain(Stream *stream);

// Flushes and releases the stream. The three standard descriptors stay open.
int jf_stream_close(Stream *stream);

static inline int64_t jf_stream_position(const Stream *stream) {
  return stream->origin + (int64_t)stream->cursor;
}

// Asks the system, since another program may have changed the file.
int64_t jf_stream_size(Stream *stream);

// As it was when last seen, with what this stream has written since.
int64_t jf_stream_known_size(const Stream *stream);

int jf_stream_seek(Stream *stream, int64_t position);

// Drops what a flushed stream has buffered, so that changes by other programs are seen.
void jf_stream_forget(Stream *stream);

// Ends the file at the current position. What it held from there on is gone even if the program is
// killed before it flushes.
int jf_stream_truncate(Stream *stream);

static inline size_t jf_stream_available(const Stream *stream) {
  return stream->filled - stream->cursor;
}

// Buffers `wanted` bytes from the current position on, or as many as the file has.
int jf_stream_fill(Stream *stream, size_t wanted);

// Reads `count` bytes, or fewer at the end of the file. `got` tells how many.
int jf_stream_read(Stream *stream, void *bytes, size_t count, size_t *got);

// memcpy, with no call for the sizes of most scalars.
static inline void jf_copy_bytes(void *target, const void *source, size_t count) {
  if (count == 8) {
    memcpy(target, source, 8);
  } else if (count == 4) {
    memcpy(target, source, 4);
  } else {
    memcpy(target, source, count);
  }
}

// Writes bytes for which the buffer has room.
static inline void jf_stream_put(Stream *stream, const void *bytes, size_t count) {
  char *place = stream->buffer + stream->cursor;
  if (stream->dirty_end == 0 || stream->cursor < stream->dirty_start) {
    stream->dirty_start = stream->cursor;
  }
  stream->cursor += count;
  stream->dirty_end = jf_max_size(stream->dirty_end, stream->cursor);
  stream->filled = jf_max_size(stream->filled, stream->cursor);
  jf_copy_bytes(place, bytes, count);
}

int jf_stream_write_past_buffer(Stream *stream, const void *bytes, size_t count);

static inline int jf_stream_write(Stream *stream, const void *bytes, size_t count) {
  if (count > stream->capacity - stream->cursor) {
    return jf_stream_write_past_buffer(stream, bytes, count);
  }
  if (count > 0) {
    jf_stream_put(stream, bytes, count);
  }
  return 0;
}

// Writes `count` copies of a byte.
int jf_stream_repeat(Stream *stream, char byte, size_t count);

// Ends a statement on a stream that cannot seek: passes its output on, and out of stdio as well
// unless that would slow a flood of lines.
int jf_stream_deliver(Stream *stream);

// Called before anything is written to standard error, to keep the two in order.
void jf_flush_standard_output(void);

// For a signal handler: whether this thread is in a write whose failure will be reported.
bool jf_stream_is_writing(void);

#endif
