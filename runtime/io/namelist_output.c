// Namelist output. Classic Flang's layout has one value on each line, under the first. gfortran's
// has several, with repeat counts.
#include "io/defined.h"
#include "io/list.h"
#include "io/real.h"
#include "program/text.h"

enum { REPEAT_BYTES = 24, GNU_FIELDS_PER_LINE = 6 };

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
  int comma = jf_has_gnu_layout(statement) ? ',' : jf_separator(&statement->modes);
  for (int d = 0; d < array->rank; d++) {
    size_t extent = (size_t)array->dims[d].extent;
    char text[32];
    int length = snprintf(text, sizeof text, "%c%td", d == 0 ? '(' : comma,
                          array->dims[d].lower + (ptrdiff_t)(element % extent));
    jf_record_put(statement, text, (size_t)length);
    element /= extent;
  }
  jf_record_put(statement, ")", array->rank > 0);
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the nesting of the type's definition
static void put_parents(JfIoStatement *statement, const Path *path) {
  if (path == NULL) {
    return;
  }
  put_parents(statement, path->parent);
  if (!path->object->inherited || jf_has_gnu_layout(statement)) {
    put_name(statement, path->object->name);
    put_subscripts(statement, &path->object->array, path->element);
    jf_record_put(statement, "%", 1);
  }
}

// A scalar internal file has one record, which must then hold everything.
static bool has_one_record(const JfIoStatement *statement) {
  return statement->is_internal && statement->internal->count == 1;
}

static bool start_line(JfIoStatement *statement, size_t indent) {
  if (has_one_record(statement)) {
    return jf_record_repeat(statement, ' ', jf_has_gnu_layout(statement) ? 2 : 1);
  }
  return jf_record_advance(statement) && jf_record_repeat(statement, ' ', indent);
}

// Whether `length` characters and one more fit in the record.
static bool has_room(const JfIoStatement *statement, size_t length) {
  return statement->record->position + length < statement->record->room;
}

// A blank after a repeat count would make the values null.
static void move_to_left(char *text, size_t width) {
  size_t length = jf_remove_blanks(text, width);
  memset(text + length, ' ', width - length);
}

static size_t edit_value(const JfIoStatement *statement, const Item *item, bool repeated,
                         char *text) {
  size_t length = jf_list_edit(statement, item, text);
  if (jf_has_gnu_layout(statement) && (repeated || jf_is_integral(item->type))) {
    move_to_left(text, length);
  }
  return length;
}

static void put_value(JfIoStatement *statement, const Item *item, size_t repeats) {
  char text[REPEAT_BYTES + JF_LIST_VALUE_BYTES];
  size_t length = repeats > 1 ? (size_t)snprintf(text, REPEAT_BYTES, " %zu*", repeats) : 0;
  if (jf_is_character(item->type)) {
    if (length > 0 && !has_room(statement, length)) {
      start_line(statement, 1);
    }
    jf_record_put(statement, text, length);
    jf_list_put_string(statement, item);
    return;
  }
  length += edit_value(statement, item, repeats > 1, text + length);
  if (!has_room(statement, length) ||
      (has_one_record(statement) && !jf_has_gnu_layout(statement))) {
    length = jf_remove_blanks(text, length);
  }
  if (!has_room(statement, length)) {
    start_line(statement, 1);
  }
  jf_record_put(statement, text, length);
}

static void put_separator(JfIoStatement *statement, char separator) {
  jf_record_put(statement, &separator, has_room(statement, 0));
}

static void put_designator(JfIoStatement *statement, const Path *parents,
                           const NamelistObject *object, Text equals) {
  put_parents(statement, parents);
  put_name(statement, object->name);
  jf_record_put(statement, equals.start, equals.length);
}

static Item element_of(const Array *array, char *base, size_t index) {
  return (Item){base + jf_array_offset(array, index), array->type, array->element_bytes};
}

static void call_defined(JfIoStatement *statement, const NamelistObject *object, const Item *item) {
  if (jf_ok(statement)) {
    jf_call_defined(statement, &object->defined, item->address, JF_TEXT("NAMELIST"), JF_TEXT(""));
  }
}

static void put_classic_values(JfIoStatement *statement, const Path *parents,
                               const NamelistObject *object, char *base) {
  size_t indent = 1;
  for (size_t i = 0, count = jf_array_count(&object->array); i < count && jf_ok(statement); i++) {
    if (statement->list.after_value) {
      put_separator(statement, jf_separator(&statement->modes));
    }
    statement->list.after_value = true;
    start_line(statement, indent);
    if (i == 0) {
      put_designator(statement, parents, object, JF_TEXT(" = "));
      indent = statement->record->position;
    }
    Item item = element_of(&object->array, base, i);
    if (object->defined.procedure == NULL) {
      put_value(statement, &item, 1);
    } else {
      call_defined(statement, object, &item);
    }
  }
}

// The padding of REAL(10) does not count.
static bool same_bits(const Item *a, const Item *b) {
  if (a->type == JF_TYPE_CODE_COMPLEX_10) {
    Item parts[] = {jf_item_part(a, 0), jf_item_part(b, 0), jf_item_part(a, 1), jf_item_part(b, 1)};
    return jf_load_bits(&parts[0]) == jf_load_bits(&parts[1]) &&
           jf_load_bits(&parts[2]) == jf_load_bits(&parts[3]);
  }
  if (a->type == JF_TYPE_CODE_REAL_10) {
    return jf_load_bits(a) == jf_load_bits(b);
  }
  return a->bytes == 0 || memcmp(a->address, b->address, a->bytes) == 0;
}

static void put_gnu_values(JfIoStatement *statement, const Array *array, char *base) {
  bool plain = jf_is_character(array->type) && jf_list_delimiter(statement) == '\0';
  size_t fields = 1;  // the name counts
  for (size_t i = 0, count = jf_array_count(array); i < count && jf_ok(statement);) {
    Item item = element_of(array, base, i);
    size_t first = i;
    for (i++; i < count; i++) {
      Item next = element_of(array, base, i);
      if (!same_bits(&item, &next)) {
        break;
      }
    }
    put_value(statement, &item, i - first);
    bool ends_line = ++fields % GNU_FIELDS_PER_LINE == 0;
    if (!plain || ends_line) {
      put_separator(statement, (char)(plain ? ',' : jf_separator(&statement->modes)));
    }
    if (ends_line) {
      start_line(statement, 1);
    }
  }
}

static bool is_in_word(int c) {
  return jf_is_letter(c) || jf_is_digit(c) || c == '.' || c == '-' || c == '+' || c == '\'' ||
         c == '"';
}

// Inserts a blank before column `seam` if the values on its two sides would read as one.
static void keep_apart(JfIoStatement *statement, size_t seam) {
  Line *line = &statement->record->line;
  if (seam == 0 || seam >= line->length || !is_in_word(line->bytes[seam - 1]) ||
      !is_in_word(line->bytes[seam]) || !jf_record_put(statement, " ", 1)) {
    return;
  }
  for (size_t i = line->length - 1; i > seam; i--) {
    jf_line_set(line, i, jf_character_at(jf_line_view(line), i - 1));
  }
  jf_line_set(line, seam, ' ');
}

static int64_t record_number(const JfIoStatement *statement) {
  return statement->is_internal ? (int64_t)statement->internal->next : statement->unit->next_record;
}

static void put_gnu_defined(JfIoStatement *statement, const NamelistObject *object, char *base) {
  for (size_t i = 0, count = jf_array_count(&object->array); i < count && jf_ok(statement); i++) {
    Item item = element_of(&object->array, base, i);
    size_t seam = statement->record->position;
    int64_t record = record_number(statement);
    call_defined(statement, object, &item);
    if (jf_ok(statement) && record_number(statement) == record) {
      keep_apart(statement, seam);
    }
  }
}

static void put_values(JfIoStatement *statement, const Path *parents, const NamelistObject *object,
                       char *base) {
  if (!jf_has_gnu_layout(statement)) {
    put_classic_values(statement, parents, object, base);
    return;
  }
  start_line(statement, 1);
  put_designator(statement, parents, object, JF_TEXT("="));
  if (object->defined.procedure == NULL) {
    put_gnu_values(statement, &object->array, base);
  } else {
    put_gnu_defined(statement, object, base);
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
  jf_record_put(statement, " ", statement->is_internal || !jf_has_gnu_layout(statement));
  jf_record_put(statement, "&", 1);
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
