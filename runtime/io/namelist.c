// Builds a statement's namelist group.
#include "io/statement.h"
#include "program/program.h"

static int32_t add_object(Namelist *group) {
  if (group->count == group->capacity) {
    group->capacity = 2 * group->capacity + 8;
    group->objects = jf_resize(group->objects, (size_t)group->capacity * sizeof *group->objects);
  }
  group->objects[group->count] = (NamelistObject){0};
  return group->count++;
}

int32_t _jf_io_namelist_object(JfIoStatement *statement, int32_t parent, const char *name,
                               ptrdiff_t length, const JfDescriptor *object) {
  Namelist *group = &statement->namelist;
  if (group->count == 0) {
    add_object(group);
  }
  int32_t number = add_object(group);
  NamelistObject *added = &group->objects[number];
  NamelistObject *owner = &group->objects[parent];
  added->name = (Text){name, (size_t)length};
  jf_array_from_descriptor(&added->array, object);
  added->offset = (ptrdiff_t)((uintptr_t)added->array.base - (uintptr_t)owner->array.base);
  if (owner->last_child == 0) {
    owner->first_child = number;
  } else {
    group->objects[owner->last_child].sibling = number;
  }
  owner->last_child = number;
  return number;
}

void _jf_io_namelist_inherited(JfIoStatement *statement) {
  Namelist *group = &statement->namelist;
  group->objects[group->count - 1].inherited = true;
}

void _jf_io_namelist_indirect(JfIoStatement *statement, int32_t parent, void *slot) {
  Namelist *group = &statement->namelist;
  NamelistObject *component = &group->objects[group->count - 1];
  component->indirect = true;
  component->offset = (char *)slot - group->objects[parent].array.base;
}
