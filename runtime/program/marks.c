// -fcheck=undefined. Storage that was never set holds a mark, which copies carry along. Checked
// code says when it makes a value that equals a mark, and from then on that mark proves nothing.
#include <string.h>

#include "program/program.h"

enum {
  RUN = 8,
  TEXT_MASK = 0xFC,
  SMALLEST_PAGE = 4096,
  // Unchecked code makes such values too often.
  NARROW = JF_MARK_BYTE | JF_MARK_SHORT | JF_MARK_TEXT,
};

static const uint64_t EACH_BYTE = UINT64_MAX / UINT8_MAX;
static const uint64_t WORDS = (uint64_t)JF_MARK_PATTERN_WORD << 32 | JF_MARK_PATTERN_WORD;
// Twice over, so that it holds a run from any start.
static const char TEXT_RUNS[] = "\xFB\xF8\xFA\xF9\xF9\xFB\xFA\xF8\xFB\xF8\xFA\xF9\xF9\xFB\xFA\xF8";

static atomic_int distrusted;
static atomic_bool is_mixed;
static _Thread_local bool runs_checked_program;

void _jf_marks_start(void) { runs_checked_program = true; }

void _jf_marks_mixed(void) {
  if (!atomic_load_explicit(&is_mixed, memory_order_relaxed)) {
    atomic_store(&is_mixed, true);
  }
}

// Whether code that knows nothing of marks has run, or may be running.
static bool may_be_mixed(void) { return atomic_load(&is_mixed) || !runs_checked_program; }

static size_t width_of(JfMark mark) {
  switch (mark) {
    case JF_MARK_SHORT:
      return sizeof(int16_t);
    case JF_MARK_INTEGER:
    case JF_MARK_REAL:
      return sizeof(int32_t);
    case JF_MARK_WIDE:
      return sizeof(int64_t);
    default:
      return 1;
  }
}

static uint64_t run_of(JfMark mark) {
  uint64_t run = WORDS;
  if (mark == JF_MARK_TEXT) {
    memcpy(&run, TEXT_RUNS, RUN);
  } else if (mark == JF_MARK_BYTE) {
    run = (uint8_t)run * EACH_BYTE;
  } else if (mark == JF_MARK_SHORT) {
    run = (uint16_t)run * (UINT64_MAX / UINT16_MAX);
  }
  return run;
}

void _jf_mark(void *address, ptrdiff_t bytes, JfMark mark) {
  uint64_t run = run_of(mark);
  char *next = address;
  for (; bytes >= RUN; bytes -= RUN, next += RUN) {
    memcpy(next, &run, RUN);
  }
  if (bytes > 0) {
    memcpy(next, &run, (size_t)bytes);
  }
}

static inline bool is_mark(const unsigned char *value, JfMark mark) {
  switch (mark) {
    case JF_MARK_TEXT:
      return (*value & TEXT_MASK) == JF_MARK_PATTERN_TEXT_BYTE;
    case JF_MARK_INTEGER:
    case JF_MARK_REAL:
      return memcmp(value, &WORDS, sizeof(int32_t)) == 0;
    default:
      return memcmp(value, &WORDS, width_of(mark)) == 0;
  }
}

// How many bytes of a text, from its start, certainly hold no mark.
static ptrdiff_t plain_text(const unsigned char *text, ptrdiff_t bytes) {
  ptrdiff_t plain = 0;
  for (; plain + RUN <= bytes; plain += RUN) {
    uint64_t run;
    memcpy(&run, text + plain, RUN);
    if ((run & (EACH_BYTE << 7)) != 0) {
      break;
    }
  }
  return plain;
}

// Whether some element is a mark or, with `wanted` false, is none.
static bool has_element(const unsigned char *data, ptrdiff_t bytes, JfMark mark, bool wanted) {
  ptrdiff_t width = (ptrdiff_t)width_of(mark);
  ptrdiff_t at = wanted && mark == JF_MARK_TEXT ? plain_text(data, bytes) : 0;
  for (; at + width <= bytes; at += width) {
    if (is_mark(data + at, mark) == wanted) {
      return true;
    }
  }
  return false;
}

static bool has_run(const unsigned char *text, ptrdiff_t bytes) {
  ptrdiff_t length = 0;
  for (ptrdiff_t at = 0; at < bytes; at++) {
    length = is_mark(text + at, JF_MARK_TEXT) ? length + 1 : 0;
    if (length >= RUN && memmem(TEXT_RUNS, sizeof TEXT_RUNS, text + at + 1 - RUN, RUN) != NULL) {
      return true;
    }
  }
  return false;
}

static bool is_distrusted(int marks) {
  return (atomic_load_explicit(&distrusted, memory_order_relaxed) & marks) == marks;
}

void _jf_marks_distrust(int32_t marks) {
  if (!is_distrusted(marks)) {
    atomic_fetch_or(&distrusted, marks);
  }
}

void _jf_marks_note(void *address, ptrdiff_t bytes, JfMark mark) {
  if (!is_distrusted((int)mark) && has_element(address, bytes, mark, true)) {
    _jf_marks_distrust((int32_t)mark);
  }
}

static bool is_trusted(JfMark mark) {
  return !is_distrusted((int)mark) && !((mark & NARROW) != 0 && may_be_mixed());
}

// Among the billions of integers that unchecked code may put into arrays, one may equal the mark.
static bool has_marked_neighbour(const unsigned char *element) {
  size_t width = sizeof(int32_t);
  size_t place = (uintptr_t)element % SMALLEST_PAGE;
  return (place >= width && is_mark(element - width, JF_MARK_INTEGER)) ||
         (place + 2 * width <= SMALLEST_PAGE && is_mark(element + width, JF_MARK_INTEGER));
}

static _Noreturn void fail_undefined(const char *name, const char *file, int line) {
  jf_fail(file, line, "Undefined value: %s is used before it is set", name);
}

void _jf_mark_found(JfMark mark, void *element, const char *name, const char *file, int32_t line) {
  if (is_trusted(mark) && (mark != JF_MARK_INTEGER || element == NULL || !may_be_mixed() ||
                           has_marked_neighbour(element))) {
    fail_undefined(name, file, line);
  }
}

void _jf_marks_check(void *address, ptrdiff_t bytes, JfMark mark, int32_t wholly, const char *name,
                     const char *file, int32_t line) {
  bool is_marked = wholly ? bytes > 0 && !has_element(address, bytes, mark, false)
                          : has_element(address, bytes, mark, true);
  if (is_marked && (is_trusted(mark) || (mark == JF_MARK_TEXT && has_run(address, bytes)))) {
    fail_undefined(name, file, line);
  }
}

void _jf_fail_undefined_pointer(const char *name, const char *file, int32_t line) {
  jf_fail(file, line, "Undefined pointer: %s is used before it is associated or nullified", name);
}

void _jf_fail_absent(const char *name, const char *file, int32_t line) {
  jf_fail(file, line, "Optional argument %s is not present", name);
}
