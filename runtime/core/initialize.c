// Default initialization. A type with LEN parameters takes those, and the shapes of the components
// that they size, from a mold; an object that is its own mold keeps its storage.
#include "core/operations.h"

enum { HOLDS_OLD_STORAGE, IS_EMPTY };

static void fill_default(const JfType *type, const Elements *raw) {
  if (jf_type_is(type, JF_TYPE_TRAIT_ZERO_DEFAULT)) {
    jf_zero_elements(raw, (size_t)type->bytes);
  } else if (type->default_value != NULL) {
    jf_copy_elements(raw, &(Elements){.base = type->default_value}, (size_t)type->bytes);
  }
}

Progress jf_start_initialize(Queue *queue, const JfType *type, const Elements *objects,
                             const Elements *mold) {
  bool is_own_mold = mold != NULL && mold->base == objects->base;
  bool has_lengths = mold != NULL && jf_type_is(type, JF_TYPE_TRAIT_HAS_LENGTHS);
  if (!has_lengths || !is_own_mold) {
    fill_default(type, objects);
  }
  return has_lengths ? jf_queue_add(queue, INITIALIZE, type, objects, mold) : DONE;
}

// A string is cut or filled up with blanks.
static void fill_component_default(const JfComponent *component, const Elements *elements) {
  size_t bytes = (size_t)elements->stride;
  size_t given = jf_min_size(bytes, (size_t)component->default_bytes);
  for (size_t i = 0; i < elements->count; i++) {
    char *element = jf_element(elements, i);
    __builtin_memcpy(element, component->default_value, given);
    for (size_t at = given; at < bytes; at++) {
      element[at] = at % (size_t)component->type->bytes == 0 ? ' ' : 0;
    }
  }
}

static void restore_default(const JfType *type, const JfComponent *component, char *slot) {
  if (jf_type_is(type, JF_TYPE_TRAIT_ZERO_DEFAULT)) {
    __builtin_memset(slot, 0, (size_t)component->storage_bytes);
  } else if (type->default_value != NULL) {
    __builtin_memcpy(slot, (const char *)type->default_value + component->offset,
                     (size_t)component->storage_bytes);
  }
}

// Whether a component's default has LEN parameters, and so storage that must be copied too.
static bool has_model(const JfComponent *component) {
  return component->default_value != NULL && jf_type_is(component->type, JF_TYPE_TRAIT_HAS_LENGTHS);
}

static Progress initialize_component(Queue *queue, const JfType *type, const JfComponent *component,
                                     char *slot, char *mold) {
  if (jf_component_is(component, JF_COMPONENT_TRAIT_LENGTH)) {
    if (slot != mold) {
      __builtin_memcpy(slot, mold, (size_t)component->storage_bytes);
    }
    return DONE;
  }
  bool is_sized = jf_component_is(component, JF_COMPONENT_TRAIT_SIZED) && *jf_data_in(mold) != NULL;
  bool has_lengths =
      !jf_component_is(component, JF_COMPONENT_TRAIT_ALLOCATABLE | JF_COMPONENT_TRAIT_POINTER) &&
      jf_type_is(component->type, JF_TYPE_TRAIT_HAS_LENGTHS);
  if (!is_sized && !has_lengths) {
    restore_default(type, component, slot);
    return DONE;
  }
  if (is_sized && slot != mold && !jf_allocate_like(component, slot, mold)) {
    return FAILED;
  }
  Elements elements = jf_elements_in(component, slot);
  if (has_model(component)) {
    size_t bytes = (size_t)component->type->bytes;
    bool is_whole = (size_t)component->default_bytes > bytes;
    Elements model = {.base = component->default_value,
                      .count = elements.count,
                      .stride = is_whole ? component->type->bytes : 0};
    return jf_start_clone(queue, component->type, bytes, &elements, &model);
  }
  if (component->default_value != NULL) {
    fill_component_default(component, &elements);
    return DONE;
  }
  Elements molds = jf_elements_in(component, mold);
  return jf_start_initialize(queue, component->type, &elements, &molds);
}

Progress jf_resume_initialize(Queue *queue, Ticket *ticket) {
  const JfType *type = ticket->type;
  for (; ticket->element < ticket->to.count; ticket->element++, ticket->part = 0) {
    char *object = jf_element(&ticket->to, ticket->element);
    char *mold = jf_element(&ticket->from, ticket->element);
    while (ticket->part < type->component_count) {
      const JfComponent *component = &type->components[ticket->part];
      if (object == mold && has_model(component) && ticket->stage == HOLDS_OLD_STORAGE) {
        ticket->stage = IS_EMPTY;
        Elements old = jf_elements_in(component, object + component->offset);
        Progress progress = jf_start_ending(queue, DISCARD, component->type, &old);
        if (progress != DONE) {
          return progress;
        }
      }
      ticket->stage = HOLDS_OLD_STORAGE;
      ticket->part++;
      Progress progress = initialize_component(queue, type, component, object + component->offset,
                                               mold + component->offset);
      if (progress != DONE) {
        return progress;
      }
    }
  }
  return DONE;
}
