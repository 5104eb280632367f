// 3F routines for units, which treat a unit's file as plain bytes.
#include <unistd.h>

#include "io/status.h"
#include "io/unit.h"
#include "legacy/legacy.h"

// Locks a unit, or gives NULL if it is not connected.
static Unit *connected_unit(int32_t number) {
  Unit *unit = jf_unit_lock(number, false);
  if (unit != NULL && !unit->connected) {
    jf_unit_unlock(unit);
    return NULL;
  }
  return unit;
}

// Flushes a unit, and gives its descriptor or -1.
static int flushed_descriptor(int32_t number) {
  Unit *unit = connected_unit(number);
  if (unit == NULL) {
    return -1;
  }
  unit->stream.unreported = jf_stream_flush(&unit->stream);
  int descriptor = unit->stream.descriptor;
  jf_unit_unlock(unit);
  return descriptor;
}

void _jf_flush_unit(int32_t unit) { flushed_descriptor(unit); }

JF_3F void flush_(const int32_t *unit) { _jf_flush_unit(*unit); }

JF_3F void fsync_(const int32_t *unit) {
  int descriptor = flushed_descriptor(*unit);
  if (descriptor >= 0) {
    fsync(descriptor);
  }
}

// Carriage control is left to the printer, and nothing is reported.
JF_3F int32_t ioinit_(const int32_t *carriage_control, const int32_t *blanks_are_zeros,
                      const int32_t *appends, const char *prefix, const int32_t *verbose,
                      size_t length) {
  (void)carriage_control;
  (void)verbose;
  length = jf_trimmed_length(prefix, length);
  if (length >= sizeof jf_open_defaults.prefix) {
    return jf_logical_result(false);
  }
  jf_open_defaults =
      (OpenDefaults){.blanks_are_zeros = jf_load_logical(blanks_are_zeros, sizeof(int32_t)),
                     .appends = jf_load_logical(appends, sizeof(int32_t))};
  memcpy(jf_open_defaults.prefix, prefix, length);
  return jf_logical_result(true);
}

JF_3F int32_t getfd_(const int32_t *unit) { return flushed_descriptor(*unit); }

JF_3F void pxffileno_(const int32_t *unit, int32_t *descriptor, int32_t *status) {
  *descriptor = flushed_descriptor(*unit);
  *status = *descriptor < 0 ? EBADF : 0;
}

JF_3F int32_t isatty_(const int32_t *unit) {
  int descriptor = flushed_descriptor(*unit);
  return jf_logical_result(descriptor >= 0 && isatty(descriptor) == 1);
}

JF_3F void ttynam_(char *name, size_t length, const int32_t *unit) {
  char path[256];
  bool found = ttyname_r(flushed_descriptor(*unit), path, sizeof path) == 0;
  jf_assign_text(name, length, found ? path : "");
}

static int32_t status_by_unit(int32_t unit, void *values, size_t value_bytes) {
  struct stat file;
  int descriptor = flushed_descriptor(unit);
  if (descriptor < 0) {
    return EBADF;
  }
  if (fstat(descriptor, &file) != 0) {
    return errno;
  }
  jf_store_file_status(&file, values, value_bytes);
  return 0;
}

JF_3F int32_t fstat_(const int32_t *unit, int32_t *values) {
  return status_by_unit(*unit, values, sizeof *values);
}

JF_3F int32_t fstat64_(const int32_t *unit, int64_t *values) {
  return status_by_unit(*unit, values, sizeof *values);
}

static int64_t tell(int32_t number) {
  Unit *unit = connected_unit(number);
  if (unit == NULL) {
    return -1;
  }
  int64_t position = jf_unit_position(unit);
  jf_unit_unlock(unit);
  return position;
}

// Programs declare it with either kind.
JF_3F int64_t ftell_(const int32_t *unit) { return tell(*unit); }

JF_3F int64_t ftell64_(const int32_t *unit) { return tell(*unit); }

static int32_t seek(int32_t number, int64_t offset, int32_t from) {
  Unit *unit = connected_unit(number);
  if (unit == NULL) {
    return EBADF;
  }
  int error = jf_unit_settle(unit);
  if (from == SEEK_CUR) {
    offset += jf_stream_position(&unit->stream);
  } else if (from == SEEK_END) {
    offset += jf_stream_size(&unit->stream);
  }
  if (error == 0) {
    error = offset < 0 ? EINVAL : jf_stream_seek(&unit->stream, offset);
  }
  unit->endfile = ENDFILE_AHEAD;
  jf_unit_unlock(unit);
  return error;
}

JF_3F int32_t fseek_(const int32_t *unit, const int32_t *offset, const int32_t *from) {
  return seek(*unit, *offset, *from);
}

JF_3F int32_t fseek64_(const int32_t *unit, const int64_t *offset, const int32_t *from) {
  return seek(*unit, *offset, *from);
}

static int32_t get_character(int32_t number, char *variable, size_t length) {
  Unit *unit = connected_unit(number);
  if (unit == NULL) {
    return EBADF;
  }
  if (!unit->stream.seekable) {
    jf_flush_standard_output();
  }
  memset(variable, ' ', length);
  char byte = ' ';
  size_t got = 0;
  int error = jf_unit_settle(unit);
  if (error == 0) {
    error = jf_stream_read(&unit->stream, &byte, 1, &got);
  }
  memcpy(variable, &byte, jf_min_size(length, 1));
  jf_unit_unlock(unit);
  return error == 0 && got == 0 ? IO_END_OF_FILE : error;
}

JF_3F int32_t fgetc_(const int32_t *unit, char *variable, size_t length) {
  return get_character(*unit, variable, length);
}

JF_3F int32_t getc_(char *variable, size_t length) {
  return get_character(JF_INPUT_UNIT, variable, length);
}

static int32_t put_bytes(int32_t number, const char *bytes, size_t count) {
  Unit *unit = connected_unit(number);
  if (unit == NULL) {
    return EBADF;
  }
  int error = unit->connection.action == ACTION_READ ? EBADF : jf_unit_settle(unit);
  if (error == 0) {
    error = jf_stream_write(&unit->stream, bytes, count);
  }
  if (error == 0 && !unit->stream.seekable) {
    error = jf_stream_drain(&unit->stream);
  }
  jf_unit_unlock(unit);
  return error;
}

JF_3F int32_t fputc_(const int32_t *unit, const char *text, size_t length) {
  return put_bytes(*unit, text, jf_min_size(length, 1));
}

JF_3F int32_t putc_(const char *text, size_t length) {
  return put_bytes(JF_OUTPUT_UNIT, text, jf_min_size(length, 1));
}

JF_3F int32_t outstr_(const char *text, size_t length) {
  return put_bytes(JF_OUTPUT_UNIT, text, length);
}

// `mode` is 0 for full buffering, 1 for lines and 2 for none. The sizes are only hints.
static int32_t set_buffering(int32_t number, int32_t mode) {
  Unit *unit = mode >= 0 && mode <= 2 ? connected_unit(number) : NULL;
  if (unit == NULL) {
    return EINVAL;
  }
  unit->connection.unbuffered = mode != 0;
  jf_unit_unlock(unit);
  return 0;
}

JF_3F int32_t setvbuf3f_(const int32_t *unit, const int32_t *mode) {
  return set_buffering(*unit, *mode);
}

JF_3F int32_t setvbuf_(const int32_t *unit, const int32_t *mode) {
  return set_buffering(*unit, *mode);
}
