// -fcheck=calls. A checked caller leaves word of its call, beside the arguments, and a checked
// procedure picks that up if it is meant. Unchecked code on either side does neither.
//
// A signature has a line for the result and one for each argument: a sign, a description, and after
// a tab a name. The sign is '=' for a value that is no variable, and '!' for a dummy that defines.
#include <string.h>

#include "program/program.h"

enum { REMEMBERED = 16381 };

typedef struct {
  char sign;
  const char *description, *name, *next;
  int description_length, name_length;
} Line;

// Digests of the pairs of signatures that have been found to agree.
static atomic_uintptr_t agreed[REMEMBERED];

static Line read_line(const char *text) {
  const char *tab = text + strcspn(text, "\t");
  const char *end = tab + strcspn(tab, "\n");
  return (Line){*text, text + 1, tab + 1, end + 1, (int)(tab - text - 1), (int)(end - tab - 1)};
}

static Line line_at(const char *signature, int position) {
  Line line = read_line(signature);
  for (; position > 0; position--) {
    line = read_line(line.next);
  }
  return line;
}

static int count_arguments(const char *signature) {
  int count = 0;
  for (Line line = read_line(signature); *line.next != '\0'; line = read_line(line.next)) {
    count++;
  }
  return count;
}

// An empty description fits any.
static bool differ(Line one, Line other) {
  return one.description_length > 0 && other.description_length > 0 &&
         (one.description_length != other.description_length ||
          memcmp(one.description, other.description, (size_t)one.description_length) != 0);
}

__attribute__((noinline)) static void compare(const JfCall *call, const char *name,
                                              const char *signature) {
  int line = (int)call->line;
  Line given = read_line(call->signature);
  Line wanted = read_line(signature);
  if (differ(given, wanted)) {
    jf_fail(call->file, line, "Wrong call of %s: it is %.*s, but is called as %.*s", name,
            wanted.description_length, wanted.description, given.description_length,
            given.description);
  }
  int count = count_arguments(signature);
  if (count != count_arguments(call->signature)) {
    jf_fail(call->file, line, "Wrong call of %s: the number of its arguments is %d, not %d", name,
            count, count_arguments(call->signature));
  }
  for (int position = 1; position <= count; position++) {
    given = read_line(given.next);
    wanted = read_line(wanted.next);
    if (differ(given, wanted)) {
      jf_fail(call->file, line,
              "Wrong call of %s: argument %d, %.*s, is %.*s, but the dummy %.*s is %.*s", name,
              position, given.name_length, given.name, given.description_length, given.description,
              wanted.name_length, wanted.name, wanted.description_length, wanted.description);
    }
    if (given.sign == '=' && wanted.sign == '!') {
      jf_fail(call->file, line,
              "Wrong call of %s: argument %d is no variable, but the dummy %.*s has INTENT(OUT) or "
              "INTENT(INOUT)",
              name, position, wanted.name_length, wanted.name);
    }
  }
}

void _jf_call_compare(const JfCall *call, const char *name, const char *signature) {
  uintptr_t digest = ((uintptr_t)call->signature * JF_MARK_PATTERN_WORD) ^ (uintptr_t)signature;
  atomic_uintptr_t *known = &agreed[digest % REMEMBERED];
  if (atomic_load_explicit(known, memory_order_relaxed) != digest) {
    compare(call, name, signature);
    atomic_store_explicit(known, digest, memory_order_relaxed);
  }
}

void _jf_fail_argument_size(const JfCall *call, int32_t position, ptrdiff_t bytes,
                            const char *procedure, const char *dummy) {
  Line given = line_at(call->signature, position);
  if (position <= 0) {
    jf_fail(call->file, (int)call->line, "Wrong call of %s: its result has %td bytes, not %td",
            procedure, bytes, call->bytes[0]);
  }
  jf_fail(call->file, (int)call->line,
          "Wrong call of %s: argument %d, %.*s, has %td bytes, but the dummy %s has %td", procedure,
          position, given.name_length, given.name, call->bytes[position], dummy, bytes);
}
