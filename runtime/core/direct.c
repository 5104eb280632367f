#include "core/direct.h"

#include "core/allocatables.h"

enum { MOST_DEPTH = 32 };

// One part of one object in a run, and the same in the run that is being copied.
typedef struct {
  const JfType *type;
  const JfComponent *part;
  const JfComponent *last;
  char *to;
  char *from;
  size_t left;  // how many objects, with this one
} Place;

// What a part holds.
typedef struct {
  const JfType *type;
  char *data;
  size_t count;
} Run;

JF_INLINE Place first_place(const JfType *type, char *to, char *from, size_t count) {
  return (Place){type, type->parts, type->parts + type->part_count - 1, to, from, count};
}

// False at the end of the run.
JF_INLINE bool advance(Place *place) {
  if (place->part++ != place->last) {
    return true;
  }
  place->part = place->type->parts;
  place->to += place->type->bytes;
  place->from += place->type->bytes;
  return --place->left > 0;
}

JF_INLINE bool is_allocatable(const JfComponent *part) {
  return jf_component_is(part, JF_COMPONENT_TRAIT_ALLOCATABLE);
}

JF_INLINE bool is_plain(const JfComponent *part) {
  return jf_component_is(part, JF_COMPONENT_TRAIT_PLAIN);
}

JF_INLINE char *data_in(const JfComponent *part, char *slot) {
  return is_allocatable(part) ? *jf_data_in(slot) : slot;
}

// The part has data, and is not PLAIN.
JF_INLINE Run run_in(const JfComponent *part, char *slot) {
  return (Run){jf_type_in(part, slot), data_in(part, slot), jf_count_in(part, slot)};
}

JF_INLINE bool has_parts(Run run) { return run.count > 0 && run.type->part_count > 0; }

JF_INLINE bool is_regular(Run run) { return jf_type_is(run.type, JF_TYPE_TRAIT_REGULAR); }

JF_INLINE void end_flat(Run run) {
  size_t bytes = (size_t)run.type->bytes;
  for (int p = 0; p < run.type->part_count; p++) {
    char *slot = run.data + run.type->parts[p].offset;
    for (size_t left = run.count; left > 0; left--, slot += bytes) {
      jf_deallocate(slot);
    }
  }
}

// NOLINTBEGIN(clang-analyzer-core.NullPointerArithm): data_in gives null only for an empty slot.
bool jf_end_directly(Queue *queue, Operation operation, const JfType *type, char *objects,
                     size_t count) {
  if (jf_type_is(type, JF_TYPE_TRAIT_FLAT)) {
    end_flat((Run){type, objects, count});
    return true;
  }
  Place outer[MOST_DEPTH];
  int depth = 0;
  Place place = first_place(type, objects, objects, count);
  for (;;) {
    const JfComponent *part = place.part;
    char *slot = place.to + part->offset;
    if (data_in(part, slot) != NULL && !is_plain(part)) {
      Run run = run_in(part, slot);
      if (!is_regular(run) || depth == MOST_DEPTH) {
        if (!jf_queue_part(queue, operation, part, slot, NULL)) {
          return false;
        }
      } else if (jf_type_is(run.type, JF_TYPE_TRAIT_FLAT)) {
        end_flat(run);
      } else if (has_parts(run)) {
        outer[depth++] = place;
        place = first_place(run.type, run.data, run.data, run.count);
        continue;
      }
    }
    for (;; place = outer[--depth]) {
      if (is_allocatable(place.part)) {
        jf_deallocate(place.to + place.part->offset);
      }
      if (advance(&place)) {
        break;
      }
      if (depth == 0) {
        return true;
      }
    }
  }
}

bool jf_are_inert(const JfType *type, char *objects, size_t count) {
  if (jf_type_is(type, JF_TYPE_TRAIT_INERT) || !jf_type_is(type, JF_TYPE_TRAIT_REGULAR)) {
    return jf_type_is(type, JF_TYPE_TRAIT_INERT);
  }
  Place outer[MOST_DEPTH];
  int depth = 0;
  Place place = first_place(type, objects, objects, count);
  for (;;) {
    char *slot = place.to + place.part->offset;
    if (data_in(place.part, slot) != NULL && !is_plain(place.part)) {
      Run run = run_in(place.part, slot);
      if (!is_regular(run) || depth == MOST_DEPTH) {
        return false;
      }
      if (!jf_type_is(run.type, JF_TYPE_TRAIT_INERT) && has_parts(run)) {
        outer[depth++] = place;
        place = first_place(run.type, run.data, run.data, run.count);
        continue;
      }
    }
    for (; !advance(&place); place = outer[--depth]) {
      if (depth == 0) {
        return true;
      }
    }
  }
}

// After a failure, clears the parts that follow `place`, which still point to the original's data.
static void disown(Place place, const Place *outer, int depth) {
  for (;; place = outer[--depth]) {
    while (advance(&place)) {
      __builtin_memset(place.to + place.part->offset, 0, (size_t)place.part->storage_bytes);
    }
    if (depth == 0) {
      return;
    }
  }
}

// Copies all bytes first, and then gives each part data of its own.
bool jf_build_directly(Queue *queue, Operation operation, const JfType *type, char *raw, char *from,
                       size_t count) {
  Place outer[MOST_DEPTH];
  int depth = 0;
  Place place = first_place(type, raw, from, count);
  jf_copy_bytes(raw, from, count * (size_t)type->bytes);
  for (;;) {
    const JfComponent *part = place.part;
    char *slot = place.to + part->offset;
    char *model = place.from + part->offset;
    char *original = data_in(part, model);
    if (original != NULL && !is_plain(part) &&
        (!is_regular(run_in(part, model)) || depth == MOST_DEPTH)) {
      __builtin_memset(slot, 0, (size_t)part->storage_bytes);
      if (!jf_queue_part(queue, operation, part, slot, model)) {
        break;
      }
    } else if (original != NULL) {
      char *copy = slot;
      if (is_allocatable(part)) {
        size_t bytes = jf_data_bytes_in(part, model);
        copy = _jf_try_allocate((ptrdiff_t)bytes);
        jf_set_data(part, slot, copy);
        if (copy == NULL) {
          break;
        }
        jf_copy_bytes(copy, original, bytes);
      }
      if (!is_plain(part) && has_parts(run_in(part, model))) {
        outer[depth++] = place;
        place = first_place(jf_type_in(part, model), copy, original, jf_count_in(part, model));
        continue;
      }
    }
    for (; !advance(&place); place = outer[--depth]) {
      if (depth == 0) {
        return true;
      }
    }
  }
  disown(place, outer, depth);
  return false;
}
// NOLINTEND(clang-analyzer-core.NullPointerArithm)

// The bytes before a part, and those after it if it is the last.
JF_INLINE void copy_gaps(const Place *place) {
  const JfComponent *part = place->part;
  ptrdiff_t start = part == place->type->parts ? 0 : part[-1].offset + part[-1].storage_bytes;
  if (start < part->offset) {
    jf_copy_bytes(place->to + start, place->from + start, (size_t)(part->offset - start));
  }
  start = part->offset + part->storage_bytes;
  if (part == place->last && start < place->type->bytes) {
    jf_copy_bytes(place->to + start, place->from + start, (size_t)(place->type->bytes - start));
  }
}

int32_t _jf_object_assign_allocatable(void *to, void *from, int32_t rank, ptrdiff_t bytes) {
  size_t descriptor_bytes = sizeof(JfDescriptor) + (size_t)rank * sizeof(JfDimension);
  JfComponent part = {
      .storage_bytes = (ptrdiff_t)(bytes < 0 ? descriptor_bytes : sizeof(void *)),
      .element_bytes = bytes,
      .count = 1,
      .traits = JF_COMPONENT_TRAIT_ALLOCATABLE | (bytes < 0 ? JF_COMPONENT_TRAIT_DESCRIPTOR : 0),
      .rank = (int8_t)rank};
  return to == from || jf_assign_plain(false, &part, to, from) ? 0 : JF_ALLOCATION_ERROR_NO_MEMORY;
}

// Both sides are allocatable, and REGULAR if they have data. The old data is not used again.
JF_INLINE bool replace(Queue *queue, bool takes_over, const JfComponent *part, char *to,
                       char *from) {
  if (*jf_data_in(to) != NULL) {
    Run old = run_in(part, to);
    if (has_parts(old) && !jf_end_directly(queue, DESTROY, old.type, old.data, old.count)) {
      return false;
    }
  }
  if (takes_over || *jf_data_in(from) == NULL) {
    jf_take_over(part, to, from);
    return true;
  }
  Run run = run_in(part, from);
  if (!has_parts(run)) {
    return jf_assign_plain(false, part, to, from);
  }
  jf_deallocate(to);
  char *raw = _jf_try_allocate((ptrdiff_t)jf_data_bytes_in(part, from));
  jf_describe_like(part, to, from, raw);
  return raw != NULL && jf_build_directly(queue, ASSIGN, run.type, raw, run.data, run.count);
}

JF_INLINE bool is_null_or_regular(const JfComponent *part, char *slot) {
  return data_in(part, slot) == NULL || jf_type_is(jf_type_in(part, slot), JF_TYPE_TRAIT_REGULAR);
}

// Whether both sides have data of one type and size, whose objects have parts.
JF_INLINE bool are_alike(const JfComponent *part, char *to, char *from) {
  return data_in(part, to) != NULL && data_in(part, from) != NULL &&
         jf_type_in(part, to) == jf_type_in(part, from) &&
         jf_count_in(part, to) == jf_count_in(part, from) && !jf_has_sample_in(part, from) &&
         has_parts(run_in(part, from));
}

JF_INLINE bool may_take_over(Operation operation, const JfComponent *part, char *from) {
  if (operation != MOVE || !is_allocatable(part) || *jf_data_in(from) == NULL) {
    return false;
  }
  Run run = run_in(part, from);
  return !has_parts(run) || jf_are_inert(run.type, run.data, run.count);
}

bool jf_assign_directly(Queue *queue, Operation operation, const JfType *type, char *to, char *from,
                        size_t count) {
  Place outer[MOST_DEPTH];
  int depth = 0;
  Place place = first_place(type, to, from, count);
  for (;;) {
    const JfComponent *part = place.part;
    char *slot = place.to + part->offset;
    char *model = place.from + part->offset;
    copy_gaps(&place);
    bool is_done = true;
    if (is_plain(part)) {
      is_done = jf_assign_plain(operation == MOVE, part, slot, model);
    } else if (!is_null_or_regular(part, slot) || !is_null_or_regular(part, model) ||
               depth == MOST_DEPTH) {
      is_done = jf_queue_part(queue, operation, part, slot, model);
    } else if (may_take_over(operation, part, model)) {
      is_done = replace(queue, true, part, slot, model);
    } else if (are_alike(part, slot, model)) {
      Run run = run_in(part, model);
      if (is_allocatable(part)) {
        jf_describe_like(part, slot, model, *jf_data_in(slot));
      }
      outer[depth++] = place;
      place = first_place(run.type, data_in(part, slot), run.data, run.count);
      continue;
    } else if (is_allocatable(part)) {
      is_done = replace(queue, false, part, slot, model);
    } else {
      jf_copy_bytes(slot, model, (size_t)part->storage_bytes);
    }
    if (!is_done) {
      return false;
    }
    for (; !advance(&place); place = outer[--depth]) {
      if (depth == 0) {
        return true;
      }
    }
  }
}
