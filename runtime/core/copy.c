// Cloning and intrinsic assignment (F2023 10.2.1.3). A clone is zeroed and then assigned, with no
// call of a user's procedure; so at every moment it owns all that it points to.
#include "core/callbacks.h"
#include "core/operations.h"

enum { BEFORE_ELEMENT, BEFORE_PART, OLD_DATA_ENDED, NEW_DATA_READY };

// The bytes that lie between the parts.
static inline void copy_gaps(const JfType *type, char *to, const char *from) {
  ptrdiff_t done = 0;
  for (int i = 0; i < type->part_count; i++) {
    const JfComponent *part = &type->parts[i];
    if (part->offset > done) {
      jf_copy_bytes(to + done, from + done, (size_t)(part->offset - done));
    }
    done = part->offset + part->storage_bytes;
  }
  if (type->bytes > done) {
    jf_copy_bytes(to + done, from + done, (size_t)(type->bytes - done));
  }
}

// Pointers may point into a component that a LEN parameter sizes, and other images into a coarray.
static bool stays_in_place(const JfComponent *part) {
  return jf_component_is(part, JF_COMPONENT_TRAIT_SIZED | JF_COMPONENT_TRAIT_COARRAY);
}

static bool may_move(Operation operation, const JfComponent *part) {
  return operation == MOVE && !stays_in_place(part);
}

static Progress copy_flat(Operation operation, const JfType *type, const Elements *to,
                          const Elements *from) {
  for (size_t i = 0; i < to->count; i++) {
    char *target = jf_element(to, i);
    char *value = jf_element(from, i);
    if (target == value) {
      continue;
    }
    copy_gaps(type, target, value);
    for (int p = 0; p < type->part_count; p++) {
      const JfComponent *part = &type->parts[p];
      if (!jf_assign_plain(may_move(operation, part), part, target + part->offset,
                           value + part->offset)) {
        return FAILED;
      }
    }
  }
  return DONE;
}

Progress jf_start_copy(Queue *queue, Operation operation, const JfType *type, size_t bytes,
                       const Elements *to, const Elements *from) {
  if (!jf_type_is(type, JF_TYPE_TRAIT_OWNS_STORAGE) &&
      (operation == CLONE || !jf_type_is(type, JF_TYPE_TRAIT_CALLS_ASSIGNMENT))) {
    jf_copy_elements(to, from, bytes);
    return DONE;
  }
  // A final subroutine must find its object whole.
  if (operation == MOVE && jf_type_is(type, JF_TYPE_TRAIT_FINALIZABLE)) {
    operation = ASSIGN;
  }
  return jf_type_is(type, JF_TYPE_TRAIT_FLAT) ? copy_flat(operation, type, to, from)
                                              : jf_queue_add(queue, operation, type, to, from);
}

Progress jf_start_clone(Queue *queue, const JfType *type, size_t bytes, const Elements *raw,
                        const Elements *from) {
  if (jf_type_is(type, JF_TYPE_TRAIT_OWNS_STORAGE)) {
    jf_zero_elements(raw, bytes);
  }
  return jf_start_copy(queue, CLONE, type, bytes, raw, from);
}

static bool calls_assignment(const Ticket *ticket, const JfComponent *part) {
  return ticket->operation != CLONE && part->assignment != 0;
}

static Progress next_part(Ticket *ticket) {
  ticket->part++;
  ticket->stage = BEFORE_PART;
  return DONE;
}

// The last step for any part: both sides have valid data of one type and shape.
static Progress copy_data(Queue *queue, Ticket *ticket, const JfComponent *part, char *to,
                          char *from) {
  next_part(ticket);
  if (calls_assignment(ticket, part)) {
    return jf_call_assignment(part, to, from) ? DONE : FAILED;
  }
  Elements targets = jf_elements_in(part, to);
  Elements values = jf_elements_in(part, from);
  return jf_start_copy(queue, ticket->operation, jf_type_in(part, from), (size_t)values.stride,
                       &targets, &values);
}

// Whether no procedure of the user's could tell the old data from a new allocation.
static bool can_reuse(const JfComponent *part, char *to, char *from) {
  if (*jf_data_in(from) == NULL || jf_type_in(part, to) != jf_type_in(part, from) ||
      jf_data_bytes_in(part, to) != jf_data_bytes_in(part, from) ||
      jf_has_sample_in(part, to) != jf_has_sample_in(part, from)) {
    return false;
  }
  int telling = JF_TYPE_TRAIT_FINALIZABLE | JF_TYPE_TRAIT_CALLS_ASSIGNMENT;
  return stays_in_place(part) ||
         (part->assignment == 0 && !jf_type_is(jf_type_in(part, to), telling));
}

// Whether no procedure of the user's could tell that the data was moved, and not copied.
static bool can_move(const Ticket *ticket, const JfComponent *part, char *from) {
  if (!may_move(ticket->operation, part) || *jf_data_in(from) == NULL || part->assignment != 0) {
    return false;
  }
  const JfType *type = jf_type_in(part, from);
  return jf_type_is(type, JF_TYPE_TRAIT_FLAT) && !jf_type_is(type, JF_TYPE_TRAIT_FINALIZABLE);
}

static Progress allocate_like(Queue *queue, Ticket *ticket, const JfComponent *part, char *to,
                              char *from) {
  if (!jf_allocate_like(part, to, from)) {
    return FAILED;
  }
  const JfType *type = jf_type_in(part, to);
  Elements raw = jf_elements_in(part, to);
  if (calls_assignment(ticket, part) ||
      (ticket->operation != CLONE && jf_type_is(type, JF_TYPE_TRAIT_CALLS_ASSIGNMENT))) {
    Elements mold = jf_elements_in(part, from);
    return jf_start_initialize(queue, type, &raw, &mold);
  }
  if (jf_type_is(type, JF_TYPE_TRAIT_OWNS_STORAGE)) {
    jf_zero_elements(&raw, (size_t)raw.stride);
  }
  return DONE;
}

static Progress copy_allocatable(Queue *queue, Ticket *ticket, const JfComponent *part, char *to,
                                 char *from) {
  if (ticket->stage == BEFORE_PART && *jf_data_in(to) != NULL) {
    if (can_reuse(part, to, from) && !can_move(ticket, part, from)) {
      jf_describe_like(part, to, from, *jf_data_in(to));
      return copy_data(queue, ticket, part, to, from);
    }
    ticket->stage = OLD_DATA_ENDED;
    Elements old = jf_elements_in(part, to);
    // A sized component has been finalized with its object.
    Operation ending = jf_component_is(part, JF_COMPONENT_TRAIT_SIZED) ? DISCARD : DESTROY;
    Progress progress = jf_start_ending(queue, ending, jf_type_in(part, to), &old);
    if (progress != DONE) {
      return progress;
    }
  }
  if (ticket->stage != NEW_DATA_READY) {
    if (*jf_data_in(from) == NULL || can_move(ticket, part, from)) {
      jf_take_over(part, to, from);
      return next_part(ticket);
    }
    jf_deallocate(to);
    ticket->stage = NEW_DATA_READY;
    Progress progress = allocate_like(queue, ticket, part, to, from);
    if (progress != DONE) {
      return progress;
    }
  }
  return copy_data(queue, ticket, part, to, from);
}

static Progress copy_part(Queue *queue, Ticket *ticket, const JfComponent *part, char *to,
                          char *from) {
  if (!jf_component_is(part, JF_COMPONENT_TRAIT_ALLOCATABLE)) {
    return copy_data(queue, ticket, part, to, from);
  }
  if (!jf_component_is(part, JF_COMPONENT_TRAIT_PLAIN)) {
    return copy_allocatable(queue, ticket, part, to, from);
  }
  return jf_assign_plain(may_move(ticket->operation, part), part, to, from) ? next_part(ticket)
                                                                            : FAILED;
}

Progress jf_resume_copy(Queue *queue, Ticket *ticket) {
  const JfType *type = ticket->type;
  for (; ticket->element < ticket->to.count; ticket->element++) {
    char *to = jf_element(&ticket->to, ticket->element);
    char *from = jf_element(&ticket->from, ticket->element);
    if (to == from && type->bytes > 0) {
      continue;
    }
    if (ticket->stage == BEFORE_ELEMENT) {
      copy_gaps(type, to, from);
      ticket->part = 0;
      ticket->stage = BEFORE_PART;
    }
    while (ticket->part < type->part_count) {
      const JfComponent *part = &type->parts[ticket->part];
      Progress progress = copy_part(queue, ticket, part, to + part->offset, from + part->offset);
      if (progress != DONE) {
        return progress;
      }
    }
    ticket->stage = BEFORE_ELEMENT;
  }
  return DONE;
}
