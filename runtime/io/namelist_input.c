// Namelist input: the names and values inside a group.
#include "io/edit.h"
#include "io/namelist_group.h"
#include "program/text.h"

enum { MAX_PARTS = 16, SHOWN_CHARACTERS = 63 };

// One name of a designator, with the elements that its subscripts select.
typedef struct {
  const NamelistObject *object;
  Array section;
  ptrdiff_t start;       // of the section, from the object's first element
  size_t first_element;  // in `section`; not 0 when values run on from a single element
  size_t element_count;
} Part;

typedef struct {
  int count;
  size_t substring_start;  // in bytes
  size_t substring_bytes;
  Part parts[MAX_PARTS];
} Designator;

typedef struct {
  int64_t first;
  int64_t last;
  int64_t step;
  bool is_range;
} Triplet;

static Text take_name(JfIoStatement *statement) {
  Text name = jf_name_at(jf_record_rest(statement->record));
  statement->record->position += name.length;
  return name;
}

static bool same_name(Text a, Text b) { return jf_spells(a.start, a.length, b.start, b.length); }

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the type's ancestry
static const NamelistObject *find_child(const Namelist *group, const NamelistObject *parent,
                                        Text name) {
  for (int32_t i = parent->first_child; i != 0; i = group->objects[i].sibling) {
    if (same_name(group->objects[i].name, name)) {
      return &group->objects[i];
    }
  }
  const NamelistObject *first = &group->objects[parent->first_child];
  return first->inherited ? find_child(group, first, name) : NULL;
}

static bool accept(JfIoStatement *statement, int c) {
  bool found = jf_list_peek(statement) == c;
  statement->record->position += found;
  return found;
}

static bool fail_at(JfIoStatement *statement, int status, const char *problem, Text name) {
  return jf_io_fail(statement, status, "%s %.*s", problem,
                    (int)jf_min_size(name.length, SHOWN_CHARACTERS), name.start);
}

// Leaves `value` alone if no integer stands here.
static bool scan_integer(JfIoStatement *statement, int64_t *value) {
  int first = jf_list_peek(statement);
  Characters rest = jf_record_rest(statement->record);
  size_t length = first == '+' || first == '-';
  while (length < rest.length && jf_is_digit(rest.bytes[length])) {
    length++;
  }
  bool found = length > 0 && jf_parse_integer(jf_characters_part(rest, 0, length), false,
                                              &(Item){(char *)value, JF_TYPE_CODE_INTEGER_8, 8});
  statement->record->position += found ? length : 0;
  return found;
}

static bool scan_triplet(JfIoStatement *statement, int64_t lower, int64_t upper, Triplet *triplet) {
  *triplet = (Triplet){lower, upper, 1, false};
  bool has_first = scan_integer(statement, &triplet->first);
  triplet->is_range = accept(statement, ':');
  if (!triplet->is_range) {
    triplet->last = triplet->first;
    return has_first;
  }
  scan_integer(statement, &triplet->last);
  return !accept(statement, ':') || (scan_integer(statement, &triplet->step) && triplet->step != 0);
}

// The number of subscripts that a triplet selects, or 0 if it is empty or leaves the bounds.
static int64_t extent_within(const Triplet *triplet, int64_t lower, int64_t upper) {
  Int128 extent = ((Int128)triplet->last - triplet->first + triplet->step) / triplet->step;
  Int128 last = triplet->first + (extent - 1) * triplet->step;
  bool inside =
      triplet->first >= lower && triplet->first <= upper && last >= lower && last <= upper;
  return extent > 0 && inside ? (int64_t)extent : 0;
}

// Sets `element` to the place of the first selected element in array element order.
static bool scan_subscripts(JfIoStatement *statement, Part *part, bool *is_section,
                            size_t *element) {
  size_t elements_below = 1;
  for (int d = 0; d < part->section.rank; d++) {
    JfDimension *dim = &part->section.dims[d];
    int64_t upper = dim->lower + dim->extent - 1;
    Triplet triplet;
    if ((d > 0 && !accept(statement, ',') && !accept(statement, ';')) ||
        !scan_triplet(statement, dim->lower, upper, &triplet)) {
      return fail_at(statement, IO_NAMELIST_SUBSCRIPT, "Bad subscripts for", part->object->name);
    }
    int64_t extent = extent_within(&triplet, dim->lower, upper);
    if (extent == 0) {
      return fail_at(statement, IO_NAMELIST_SUBSCRIPT, "Subscript out of range for",
                     part->object->name);
    }
    *is_section |= triplet.is_range;
    *element += (size_t)(triplet.first - dim->lower) * elements_below;
    elements_below *= (size_t)dim->extent;
    part->start += (triplet.first - dim->lower) * dim->stride;
    dim->extent = extent;
    dim->stride *= extent > 1 ? triplet.step : 1;
  }
  return accept(statement, ')') ||
         fail_at(statement, IO_NAMELIST_SUBSCRIPT, "Bad subscripts for", part->object->name);
}

static bool scan_substring(JfIoStatement *statement, const Part *part, Designator *designator) {
  int64_t width = part->section.type == JF_TYPE_CODE_CHARACTER_4 ? 4 : 1;
  int64_t length = (int64_t)part->section.element_bytes / width;
  Triplet range;
  if (!scan_triplet(statement, 1, length, &range) || !range.is_range || range.step != 1 ||
      extent_within(&range, 1, length) == 0 || !accept(statement, ')')) {
    return fail_at(statement, IO_NAMELIST_SUBSCRIPT, "Bad substring of", part->object->name);
  }
  designator->substring_start = (size_t)((range.first - 1) * width);
  designator->substring_bytes = (size_t)((range.last - range.first + 1) * width);
  return true;
}

static const NamelistObject *scan_name(JfIoStatement *statement, const NamelistObject *parent) {
  const NamelistObject *object = statement->namelist.taken;
  statement->namelist.taken = NULL;
  if (object != NULL || jf_list_peek(statement) == JF_END_OF_INPUT) {
    return object;
  }
  Characters rest = jf_record_rest(statement->record);
  Text name = take_name(statement);
  object = find_child(&statement->namelist, parent, name);
  if (object == NULL) {
    fail_at(statement, IO_NAMELIST_NAME, "Cannot match namelist object name",
            name.length > 0 ? name : (Text){rest.bytes, rest.length});
  }
  return object;
}

// Scans one name with its qualifiers. `is_scalar` is whether the designator is a scalar so far.
static bool scan_part(JfIoStatement *statement, const NamelistObject *parent,
                      Designator *designator, bool *is_scalar) {
  const NamelistObject *object = scan_name(statement, parent);
  if (object == NULL) {
    return false;
  }
  if (designator->count == MAX_PARTS) {
    fail_at(statement, IO_NAMELIST_SYNTAX, "More than 16 names lead to", object->name);
    return false;
  }
  Part *part = &designator->parts[designator->count++];
  *part = (Part){.object = object, .section = object->array};
  designator->substring_start = 0;
  designator->substring_bytes = object->array.element_bytes;
  bool is_section = object->array.rank > 0;
  size_t element = 0;
  if (is_section && accept(statement, '(')) {
    is_section = false;
    scan_subscripts(statement, part, &is_section, &element);
  }
  if (is_section && !*is_scalar) {
    return fail_at(statement, IO_NAMELIST_SUBSCRIPT,
                   "An array section cannot have the array component", object->name);
  }
  *is_scalar &= !is_section;
  bool has_substring = jf_is_character(object->array.type) && accept(statement, '(');
  if (has_substring) {
    scan_substring(statement, part, designator);
  }
  // As in FORTRAN 77 compilers, the values after a(i) may go on to the elements that follow it.
  if (*is_scalar && !has_substring && jf_list_peek(statement) == '=') {
    *part = (Part){.object = object, .section = object->array, .first_element = element};
  }
  part->element_count = jf_array_count(&part->section);
  return jf_ok(statement);
}

static bool scan_designator(JfIoStatement *statement, Designator *designator) {
  const NamelistObject *parent = statement->namelist.objects;
  bool is_scalar = true;
  designator->count = 0;
  do {
    if (!scan_part(statement, parent, designator, &is_scalar)) {
      return false;
    }
    parent = designator->parts[designator->count - 1].object;
  } while (accept(statement, '%'));
  return accept(statement, '=') ||
         fail_at(statement, IO_NAMELIST_SYNTAX, "Equal sign must follow namelist object name",
                 parent->name);
}

// The first character from `*index` on that is no blank. The end of the record counts as a comment.
static int next_in_record(Characters text, size_t *index) {
  while (*index < text.length && jf_is_list_space(text.bytes[*index])) {
    ++*index;
  }
  return *index < text.length ? text.bytes[*index] : '!';
}

static bool follows_name(int c) { return c == '=' || c == '%' || c == '('; }

// Whether the parentheses at `index` hold subscripts, and not the payload of a NaN or a string's
// end.
static bool has_subscripts(Characters text, size_t index, Text word, bool is_object) {
  const char *closing = memchr(text.bytes + index, ')', text.length - index);
  if (closing == NULL) {
    return is_object;
  }
  index = (size_t)(closing + 1 - text.bytes);
  return follows_name(next_in_record(text, &index)) ||
         (is_object && !same_name(word, JF_TEXT("NAN")));
}

// Whether the word at the current position is the next name, and not a value like T or NaN.
// If only a later record can tell, the word is taken, as the one or the other.
static bool at_name(JfIoStatement *statement) {
  Characters rest = jf_record_rest(statement->record);
  Text word = jf_name_at(rest);
  size_t after = word.length;
  int next = next_in_record(rest, &after);
  Namelist *group = &statement->namelist;
  const NamelistObject *object = find_child(group, group->objects, word);
  if (next == '(') {
    return has_subscripts(rest, after, word, object != NULL);
  }
  if (next != '!' || object == NULL) {
    return follows_name(next);
  }
  jf_list_take_word(statement, word.length);
  if (follows_name(jf_list_peek(statement))) {
    group->taken = object;
    statement->list.repeats = 0;
  }
  return group->taken != NULL;
}

static bool ends_group(int c) { return c == '/' || c == '&' || c == '$' || c == JF_END_OF_INPUT; }

static bool has_value(JfIoStatement *statement) {
  if (statement->list.repeats > 0) {
    return true;
  }
  int c = jf_list_peek_value(statement);
  return !ends_group(c) && !(jf_is_letter(c) && at_name(statement));
}

// Whether an object's name follows a quoted string, and so is hardly one more, unquoted.
static bool lacks_equal_sign(const JfIoStatement *statement) {
  const Namelist *group = &statement->namelist;
  Characters rest = jf_record_rest(statement->record);
  Text word = jf_name_at(rest);
  return statement->list.kind == VALUE_QUOTED && word.length < rest.length &&
         jf_is_list_space(rest.bytes[word.length]) &&
         find_child(group, group->objects, word) != NULL;
}

// As has_value, but a slash may belong to an unquoted string.
static bool has_string(JfIoStatement *statement) {
  bool found = has_value(statement);
  if (found && statement->list.repeats == 0 && lacks_equal_sign(statement)) {
    return false;
  }
  if (statement->list.repeats == 0 && (found || jf_list_peek(statement) == '/')) {
    size_t length = jf_path_length(statement);
    if (length > 0) {
      jf_list_take_word(statement, length);
      return true;
    }
  }
  return found;
}

// Gives false when the values of this name have run out.
static bool read_value(JfIoStatement *statement, const Item *item) {
  if (!(jf_is_character(item->type) ? has_string(statement) : has_value(statement))) {
    return false;
  }
  jf_list_read(statement, item);
  return jf_ok(statement);
}

// Reads all of one element, which for a derived type is all of each component.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the nesting of the type's definition
static bool read_element(JfIoStatement *statement, const NamelistObject *object, char *address) {
  if (object->defined.procedure != NULL) {
    bool found = has_value(statement) || jf_at_group_start(statement);
    if (found) {
      jf_list_read_defined(statement, &object->defined, address);
    }
    return found && jf_ok(statement);
  }
  if (object->array.type != JF_TYPE_CODE_DERIVED) {
    return read_value(statement, &(Item){address, object->array.type, object->array.element_bytes});
  }
  const NamelistObject *objects = statement->namelist.objects;
  for (int32_t child = object->first_child; child != 0; child = objects[child].sibling) {
    const Array *array = &objects[child].array;
    char *base = jf_namelist_base(&objects[child], address);
    for (size_t i = 0, count = jf_array_count(array); i < count; i++) {
      if (!read_element(statement, &objects[child], base + jf_array_offset(array, i))) {
        return false;
      }
    }
  }
  return true;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than MAX_PARTS
static bool read_part(JfIoStatement *statement, const Designator *designator, int index,
                      char *parent) {
  const Part *part = &designator->parts[index];
  char *base = jf_namelist_base(part->object, parent) + part->start;
  bool more = true;
  for (size_t i = part->first_element; more && i < part->element_count; i++) {
    char *address = base + jf_array_offset(&part->section, i);
    if (index + 1 < designator->count) {
      more = read_part(statement, designator, index + 1, address);
    } else if (jf_is_character(part->section.type)) {
      more = read_value(statement, &(Item){address + designator->substring_start,
                                           part->section.type, designator->substring_bytes});
    } else {
      more = read_element(statement, part->object, address);
    }
  }
  return more;
}

static void read_assignment(JfIoStatement *statement) {
  ListState *list = &statement->list;
  Designator designator;
  if (!scan_designator(statement, &designator)) {
    return;
  }
  list->after_value = false;
  list->kind = VALUE_NULL;
  read_part(statement, &designator, 0, NULL);
  bool surplus = list->repeats > 0 && list->kind != VALUE_NULL;
  list->repeats = 0;
  if (statement->namelist.taken != NULL) {
    return;
  }
  while (accept(statement, jf_separator(&statement->modes))) {
  }
  int c = jf_list_peek(statement);
  if (surplus || (!ends_group(c) && !jf_is_letter(c))) {
    fail_at(statement, IO_NAMELIST_TOO_MANY, "Too many values for namelist object",
            designator.parts[designator.count - 1].object->name);
  }
}

static void read_group(JfIoStatement *statement) {
  jf_list_start_input(statement);
  statement->list.in_namelist = true;
  statement->list.kind = VALUE_NULL;
  statement->namelist.taken = NULL;
  if (!jf_find_group(statement)) {
    return;
  }
  while (accept(statement, ',') || accept(statement, ';')) {
  }
  while (!ends_group(jf_list_peek(statement))) {
    read_assignment(statement);
  }
  jf_end_group(statement);
}

const Style jf_namelist_input = {"namelist",       true, read_group, jf_skip_items,
                                 jf_record_finish, NULL};
