// Namelist output, in Classic Flang's layout: one value on each line, under the first.
#include "io/defined.h"
#include "io/list.h"
#include "program/text.h"

// The way from a group object down to a component, for writing its name.
typedef struct Path {
  const struct Path *parent;
  const NamelistObject *object;
  size_t element;
} Path;

static bool put_name(JfIoStatement *statement, Text name) {
  char *place = jf_record_reserve(statement, name.length);
  for (size_t i = 0; place != NULL && i < name.length; i++) {
    place[i] = (char)jf_upper(name.start[i]);
  }
  return place != NULL;
}

static void put_subscripts(JfIoStatement *statement, const Array *array, size_t element) {
  for (int d = 0; d < array->rank; d++) {
    size_t extent = (size_t)array->dims[d].extent;
    char text[32];
    int length =
        snprintf(text, sizeof text, "%c%td", d == 0 ? '(' : jf_separator(&statement->modes),
                 array->dims[d].lower + (ptrdiff_t)(element % extent));
    jf_record_put(statement, text, (size_t)length);
    element /= extent;
  }
  jf_record_put(statement, ")", array->rank > 0);
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the nesting of the type's definition
static void put_parents(JfIoStatement *statement, const Path *path) {
  if (path != NULL) {
    put_parents(statement, path->parent);
    put_name(statement, path->object->name);
    put_subscripts(statement, &path->object->array, path->element);
    jf_record_put(statement, "%", 1);
  }
}

// A scalar internal file has one record, which must then hold everything.
static bool start_line(JfIoStatement *statement, size_t indent) {
  if (statement->is_internal && statement->internal->count == 1) {
    return jf_record_put(statement, " ", 1);
  }
  return jf_record_advance(statement) && jf_record_repeat(statement, ' ', indent);
}

static void put_value(JfIoStatement *statement, const Item *item) {
  if (jf_is_character(item->type)) {
    jf_list_put_string(statement, item);
    return;
  }
  char text[JF_LIST_VALUE_BYTES];
  size_t length = jf_list_edit(&statement->modes, item, text);
  const Record *record = statement->record;
  bool cramped = record->position + length >= record->room ||
                 (statement->is_internal && statement->internal->count == 1);
  if (cramped) {
    length = jf_remove_blanks(text, length);
  }
  if (record->position + length >= record->room) {
    start_line(statement, 1);
  }
  jf_record_put(statement, text, length);
}

static void end_value(JfIoStatement *statement) {
  char separator = jf_separator(&statement->modes);
  if (statement->list.after_value && statement->record->position < statement->record->room) {
    jf_record_put(statement, &separator, 1);
  }
  statement->list.after_value = true;
}

static void put_values(JfIoStatement *statement, const Path *parents, const NamelistObject *object,
                       char *base) {
  const Array *array = &object->array;
  size_t indent = 1;
  for (size_t i = 0, count = jf_array_count(array); i < count && jf_ok(statement); i++) {
    end_value(statement);
    start_line(statement, indent);
    if (i == 0) {
      put_parents(statement, parents);
      put_name(statement, object->name);
      jf_record_put(statement, " = ", 3);
      indent = statement->record->position;
    }
    Item item = {base + jf_array_offset(array, i), array->type, array->element_bytes};
    if (object->defined.procedure == NULL) {
      put_value(statement, &item);
    } else if (jf_ok(statement)) {
      jf_call_defined(statement, &object->defined, item.address, JF_TEXT("NAMELIST"), JF_TEXT(""));
    }
  }
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the nesting of the type's definition
static void put_children(JfIoStatement *statement, const Path *path, const NamelistObject *parent,
                         char *element) {
  const NamelistObject *objects = statement->namelist.objects;
  for (int32_t child = parent->first_child; child != 0; child = objects[child].sibling) {
    const NamelistObject *object = &objects[child];
    char *base = jf_namelist_base(object, element);
    if (object->array.type != JF_TYPE_CODE_DERIVED || object->defined.procedure != NULL) {
      put_values(statement, path, object, base);
      continue;
    }
    for (size_t i = 0; i < jf_array_count(&object->array) && jf_ok(statement); i++) {
      put_children(statement, &(Path){path, object, i}, object,
                   base + jf_array_offset(&object->array, i));
    }
  }
}

static void write_group(JfIoStatement *statement) {
  jf_record_start(statement);
  statement->list.after_value = false;
  jf_record_put(statement, " &", 2);
  put_name(statement, statement->values[JF_IO_SPECIFIER_NML].text);
  if (statement->namelist.count > 0) {
    put_children(statement, NULL, statement->namelist.objects, NULL);
  }
  if (jf_ok(statement) && start_line(statement, 1)) {
    jf_record_put(statement, "/", 1);
  }
}

const Style jf_namelist_output = {"namelist",       true, write_group, jf_skip_items,
                                  jf_record_finish, NULL};
