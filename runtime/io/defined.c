#include "io/defined.h"

#include <stdlib.h>

#include "io/record.h"
#include "program/program.h"
#include "program/text.h"

// What a procedure gets as the unit of an internal file. NEWUNIT= never gives it.
enum { INTERNAL_UNIT = -3, MESSAGE_LENGTH = 256 };

typedef void FormattedProcedure(void *object, void *unit, const char *iotype, JfDescriptor *values,
                                void *status, char *message, size_t iotype_length,
                                size_t message_length);
typedef void UnformattedProcedure(void *object, void *unit, void *status, char *message,
                                  size_t message_length);

// Room for a descriptor of rank 1, or for one of rank 0 and its addendum.
typedef union {
  JfDescriptor descriptor;
  char bytes[sizeof(JfDescriptor) + sizeof(JfDimension)];
} SmallDescriptor;

static _Thread_local JfIoStatement *innermost_parent;

static DefinedIo defined_io(void *procedure, void *object, bool polymorphic, int integer_bytes) {
  DefinedIo defined = {.integer_bytes = (size_t)integer_bytes, .polymorphic = polymorphic};
  memcpy((void *)&defined.procedure, (const void *)&procedure, sizeof procedure);
  if (polymorphic) {
    memcpy(defined.descriptor, object, sizeof defined.descriptor);
  }
  return defined;
}

int32_t _jf_io_transfer_defined(JfIoStatement *statement, void *procedure, void *object,
                                int32_t polymorphic, int32_t integer_bytes) {
  if (!jf_start_transfer(statement)) {
    return 1;
  }
  DefinedIo defined = defined_io(procedure, object, polymorphic, integer_bytes);
  char *address = polymorphic ? ((JfDescriptor *)object)->base : object;
  return statement->style->transfer_defined(statement, &defined, address);
}

void _jf_io_namelist_defined(JfIoStatement *statement, void *procedure, void *object,
                             int32_t polymorphic, int32_t integer_bytes) {
  Namelist *group = &statement->namelist;
  group->objects[group->count - 1].defined =
      defined_io(procedure, object, polymorphic, integer_bytes);
}

void _jf_io_fail_undefined(JfIoStatement *statement) {
  jf_io_fail(statement, IO_WRONG_EDIT, "an item of this derived type needs DT editing");
}

static int32_t number_for_children(const JfIoStatement *statement) {
  return statement->is_internal ? INTERNAL_UNIT : statement->unit->number;
}

// Describes the numbers in the text of a v-list, such as "(1,-2)". The caller frees the base.
static void describe_values(JfDescriptor *list, Text text, size_t bytes) {
  char *values = jf_resize(NULL, text.length * bytes + 1);
  size_t count = 0;
  int64_t value = 0;
  bool negative = false;
  for (const char *c = text.start; c < text.start + text.length; c++) {
    negative |= *c == '-';
    value = jf_is_digit(*c) ? 10 * value + (*c - '0') : value;
    if (*c == ',' || *c == ')') {
      jf_store_integer(values + bytes * count++, bytes, negative ? -value : value);
      value = 0;
      negative = false;
    }
  }
  *list = (JfDescriptor){.base = values,
                         .element_bytes = (ptrdiff_t)bytes,
                         .version = JF_DESCRIPTOR_VERSION_CURRENT,
                         .rank = 1,
                         .type = bytes == 4 ? JF_TYPE_CODE_INTEGER_4 : JF_TYPE_CODE_INTEGER_8};
  list->dims[0] = (JfDimension){.lower = 1, .extent = (ptrdiff_t)count, .stride = (ptrdiff_t)bytes};
}

static void pass_on(JfIoStatement *statement, int status, const char *message) {
  size_t length = jf_trimmed_length(message, MESSAGE_LENGTH);
  if (status == IO_END_OF_FILE && length == 0) {
    jf_io_end_of_file(statement);
  } else if (length == 0) {
    jf_io_fail(statement, status, "the procedure for defined I/O gave IOSTAT=%d", status);
  } else {
    jf_io_fail(statement, status, "%.*s", (int)length, message);
  }
}

void jf_call_defined(JfIoStatement *statement, const DefinedIo *defined, char *address, Text iotype,
                     Text values) {
  SmallDescriptor object;
  memcpy(&object, defined->descriptor, sizeof defined->descriptor);
  object.descriptor.base = address;
  void *first = defined->polymorphic ? (void *)&object : address;
  Int128 unit = 0;
  Int128 status = 0;
  jf_store_integer(&unit, defined->integer_bytes, number_for_children(statement));
  char message[MESSAGE_LENGTH];
  memset(message, ' ', sizeof message);

  statement->list.after_value = statement->list.after_plain_text = false;
  statement->outer_parent = innermost_parent;
  innermost_parent = statement;
  if (statement->style->formatted) {
    SmallDescriptor list;
    describe_values(&list.descriptor, values, defined->integer_bytes);
    ((FormattedProcedure *)defined->procedure)(first, &unit, iotype.start, &list.descriptor,
                                               &status, message, iotype.length, sizeof message);
    free(list.descriptor.base);
  } else {
    ((UnformattedProcedure *)defined->procedure)(first, &unit, &status, message, sizeof message);
  }
  innermost_parent = statement->outer_parent;
  statement->list.after_value = true;
  statement->list.after_plain_text = false;
  if (status != 0) {
    pass_on(statement, (int)jf_load_integer(&status, defined->integer_bytes), message);
  }
}

JfIoStatement *jf_find_parent(const JfIoStatement *statement) {
  JfIoStatement *parent = statement->is_internal ? NULL : innermost_parent;
  while (parent != NULL && number_for_children(parent) != jf_unit_number(statement)) {
    parent = parent->outer_parent;
  }
  return parent;
}

bool jf_start_child(JfIoStatement *child, const Style *style) {
  JfIoStatement *parent = child->parent;
  child->is_internal = parent->is_internal;
  if (parent->unit != NULL && child->unit == NULL) {
    child->unit = jf_unit_lock(parent->unit->number, false);
  }
  if (child->operation != parent->operation || style->formatted != parent->style->formatted) {
    return jf_io_fail(child, IO_WRONG_FORM,
                      "a child statement must have its parent's direction and form");
  }
  if (jf_given(child, JF_IO_SPECIFIER_REC) || jf_given(child, JF_IO_SPECIFIER_POS)) {
    return jf_io_fail(child, IO_SPECIFIERS_CLASH, "a child statement cannot have REC= or POS=");
  }
  child->internal = parent->internal;
  child->record = parent->record;
  child->modes = parent->modes;
  child->unformatted = parent->unformatted;
  child->parent_left_limit = parent->record->left_limit;
  return true;
}

void jf_finish_child(JfIoStatement *child) {
  JfIoStatement *parent = child->parent;
  parent->unformatted = child->unformatted;
  parent->size += child->size;
  // A separator that follows the last value of one child is no null value for the next.
  parent->list.after_value = child->style == &jf_namelist_input ||
                             (child->style == &jf_list_input && child->list.after_value);
  Record *record = child->record;
  record->left_limit = jf_min_size(child->parent_left_limit, record->left_limit);
}
