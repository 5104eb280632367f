#include "io/thread.h"

#include <stdlib.h>

#include "program/lifetime.h"
#include "program/program.h"

enum { CACHE_BITS = 9 };

typedef struct {
  JfIoStatement *free_statements;
  Format *formats[1 << CACHE_BITS];
} ThreadState;

static _Thread_local ThreadState *current;

static void free_state(void *address) {
  ThreadState *state = address;
  while (state->free_statements != NULL) {
    JfIoStatement *statement = state->free_statements;
    state->free_statements = statement->next_free;
    jf_line_free(&statement->own_file.record.line);
    jf_line_free(&statement->list.copy);
    free(statement->namelist.objects);
    free(statement);
  }
  for (size_t i = 0; i < JF_COUNT(state->formats); i++) {
    jf_format_release(state->formats[i]);
  }
  if (current == state) {
    current = NULL;
  }
}

static void *zeroed(size_t bytes) { return memset(jf_resize(NULL, bytes), 0, bytes); }

JfIoStatement *jf_statement_take(void) {
  if (current == NULL) {
    current = jf_thread_storage(sizeof *current, free_state);
    if (current == NULL) {
      jf_fail(NULL, 0, "Not enough memory for an I/O statement");
    }
  }
  JfIoStatement *statement = current->free_statements;
  if (statement == NULL) {
    return zeroed(sizeof *statement);
  }
  current->free_statements = statement->next_free;
  return statement;
}

void jf_statement_release(JfIoStatement *statement) {
  statement->next_free = current->free_statements;
  current->free_statements = statement;
}

// The address picks the slot, and the text is compared, since a variable may have changed.
Format *jf_format_acquire(JfIoStatement *statement) {
  Text text = statement->values[JF_IO_SPECIFIER_FMT].text;
  uint64_t hash = (uintptr_t)text.start * UINT64_C(0x9E3779B97F4A7C15);
  Format **slot = &current->formats[hash >> (64 - CACHE_BITS)];
  Format *format = *slot;
  if (format == NULL || format->length > text.length ||
      format->variables != statement->format.value_count ||
      memcmp(format->text, text.start, format->length) != 0) {
    format = jf_format_parse(statement, text.start, text.length);
    if (format == NULL) {
      return NULL;
    }
    jf_format_release(*slot);
    *slot = format;
  }
  format->users++;
  return format;
}
