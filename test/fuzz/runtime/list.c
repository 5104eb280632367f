// The input is text for list-directed and namelist READ.
#include <stdlib.h>

#include "harness.h"

static int read_list(JfIoStatement *statement, Choices choices) {
  _jf_io_set_integer(statement, JF_IO_SPECIFIER_LIST_DIRECTED, 1);
  transfer_items(statement, choices, JF_TEXT(""));
  return end(statement);
}

typedef struct {
  int32_t n;
  char s[4];
  double v[2];
} Inner;

typedef struct {
  float x;
  Inner p[2];
} Outer;

// An object of the group, or a component of the object whose number is `parent`.
typedef struct {
  const char *name;
  int parent;
  size_t offset;
  JfTypeCode type;
  size_t bytes;
  ptrdiff_t extents[2];
} Member;

static const Member members[] = {
    {"t", 0, 0, JF_TYPE_CODE_DERIVED, sizeof(Outer), {2}},
    {"x", 1, offsetof(Outer, x), JF_TYPE_CODE_REAL_4, 4, {0}},
    {"p", 1, offsetof(Outer, p), JF_TYPE_CODE_DERIVED, sizeof(Inner), {2}},
    {"n", 3, offsetof(Inner, n), JF_TYPE_CODE_INTEGER_4, 4, {0}},
    {"s", 3, offsetof(Inner, s), JF_TYPE_CODE_CHARACTER_1, 4, {0}},
    {"v", 3, offsetof(Inner, v), JF_TYPE_CODE_REAL_8, 8, {2}},
    {"i", 0, 0, JF_TYPE_CODE_INTEGER_1, 1, {0}},
    {"a", 0, 0, JF_TYPE_CODE_INTEGER_4, 4, {5}},
    {"m", 0, 0, JF_TYPE_CODE_REAL_8, 8, {3, 2}},
    {"x", 0, 0, JF_TYPE_CODE_REAL_16, 16, {0}},
    {"z", 0, 0, JF_TYPE_CODE_COMPLEX_4, 8, {2}},
    {"l", 0, 0, JF_TYPE_CODE_LOGICAL_4, 4, {3}},
    {"s", 0, 0, JF_TYPE_CODE_CHARACTER_1, 6, {2}},
    {"w", 0, 0, JF_TYPE_CODE_CHARACTER_4, 12, {0}},
    {"e", 0, 0, JF_TYPE_CODE_CHARACTER_1, 0, {2}},
};

// Gives the bytes that the whole member takes.
static size_t describe(const Member *member, JfDescriptor *object) {
  *object = (JfDescriptor){.element_bytes = (ptrdiff_t)member->bytes, .type = (int8_t)member->type};
  ptrdiff_t stride = object->element_bytes;
  for (int d = 0; d < 2 && member->extents[d] > 0; d++) {
    object->dims[object->rank++] =
        (JfDimension){.lower = 1 - 2 * d, .extent = member->extents[d], .stride = stride};
    stride *= member->extents[d];
  }
  return (size_t)stride;
}

static int read_group(JfIoStatement *statement, Choices choices) {
  (void)choices;
  char *bases[JF_COUNT(members)];
  size_t sizes[JF_COUNT(members)];
  JfDescriptor *object = malloc(sizeof *object + 2 * sizeof object->dims[0]);
  set_keyword(statement, JF_IO_SPECIFIER_NML, "g");
  for (size_t i = 0; i < JF_COUNT(members); i++) {
    const Member *member = &members[i];
    sizes[i] = describe(member, object);
    object->base = bases[i] =
        member->parent == 0 ? calloc(1, sizes[i]) : bases[member->parent - 1] + member->offset;
    _jf_io_namelist_object(statement, member->parent, member->name, 1, object);
  }
  free(object);
  int status = end(statement);
  for (size_t i = 0; i < JF_COUNT(members); i++) {
    if (members[i].parent == 0) {
      observe(bases[i], sizes[i]);
      free(bases[i]);
    }
  }
  return status;
}

void exercise(Choices choices, Text input) {
  read_text(choices, input, choices.modes >> 6 & 1 ? read_group : read_list);
}
