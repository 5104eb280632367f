// Finalization and destruction (F2023 7.5.6.2). For each type from the objects' own up to its base
// type: the final subroutine, and then that type's components in each element. An allocatable
// component is finalized and freed in its turn among these.
#include "core/callbacks.h"
#include "core/operations.h"

enum { BEFORE_FINAL, BEFORE_PART, AFTER_ALLOCATABLE };

static bool finalizes(Operation operation, const JfType *type) {
  return operation != DISCARD && jf_type_is(type, JF_TYPE_TRAIT_FINALIZABLE);
}

static bool frees(Operation operation, const JfType *type) {
  return operation != FINALIZE && jf_type_is(type, JF_TYPE_TRAIT_OWNS_STORAGE);
}

// Whether a part counts as lying within its object.
static bool stays(Operation operation, const JfComponent *part) {
  return !jf_component_is(part, JF_COMPONENT_TRAIT_ALLOCATABLE) ||
         (jf_component_is(part, JF_COMPONENT_TRAIT_SIZED) &&
          (operation == FINALIZE || operation == CLEAR));
}

Progress jf_start_ending(Queue *queue, Operation operation, const JfType *type,
                         const Elements *objects) {
  if (!finalizes(operation, type) && !frees(operation, type)) {
    return DONE;
  }
  if (!jf_type_is(type, JF_TYPE_TRAIT_FLAT)) {
    return jf_queue_add(queue, operation, type, objects, NULL);
  }
  if (finalizes(operation, type) && !jf_call_final(type, objects)) {
    return FAILED;
  }
  for (size_t i = 0; frees(operation, type) && i < objects->count; i++) {
    char *object = jf_element(objects, i);
    for (int part = 0; part < type->part_count; part++) {
      if (!stays(operation, &type->parts[part])) {
        jf_deallocate(object + type->parts[part].offset);
      }
    }
  }
  return DONE;
}

static Progress start_part(Queue *queue, Operation operation, const JfComponent *part, char *slot) {
  Elements objects = jf_elements_in(part, slot);
  return objects.base == NULL || jf_component_is(part, JF_COMPONENT_TRAIT_PLAIN)
             ? DONE
             : jf_start_ending(queue, operation, jf_type_in(part, slot), &objects);
}

static Progress end_part(Queue *queue, Ticket *ticket, const JfComponent *part, char *slot) {
  Operation operation = ticket->operation;
  if (stays(operation, part)) {
    ticket->part++;
    return start_part(queue, operation, part, slot);
  }
  if (operation != FINALIZE && *jf_data_in(slot) != NULL) {
    if (ticket->stage == BEFORE_PART) {
      ticket->stage = AFTER_ALLOCATABLE;
      Progress progress = start_part(queue, operation == CLEAR ? DESTROY : operation, part, slot);
      if (progress != DONE) {
        return progress;
      }
    }
    jf_deallocate(slot);
  }
  ticket->stage = BEFORE_PART;
  ticket->part++;
  return DONE;
}

// Goes through the parts from `first` on, in every element.
static Progress end_parts(Queue *queue, Ticket *ticket, int first) {
  const JfType *type = ticket->type;
  for (; ticket->element < ticket->to.count; ticket->element++, ticket->part = 0) {
    char *object = jf_element(&ticket->to, ticket->element);
    while (first + ticket->part < type->part_count) {
      const JfComponent *part = &type->parts[first + ticket->part];
      Progress progress = end_part(queue, ticket, part, object + part->offset);
      if (progress != DONE) {
        return progress;
      }
    }
  }
  return DONE;
}

Progress jf_resume_ending(Queue *queue, Ticket *ticket) {
  for (;;) {
    const JfType *type = ticket->type;
    if (ticket->stage == BEFORE_FINAL) {
      ticket->stage = BEFORE_PART;
      if (finalizes(ticket->operation, type) && !jf_call_final(type, &ticket->to)) {
        return FAILED;
      }
    }
    bool has_parent =
        type->part_count > 0 && jf_component_is(&type->parts[0], JF_COMPONENT_TRAIT_PARENT);
    Progress progress = end_parts(queue, ticket, has_parent);
    if (progress != DONE || !has_parent) {
      return progress;
    }
    // The parent components of an array are finalized together, as an array of the same shape.
    ticket->type = type->parts[0].type;
    ticket->element = 0;
    ticket->stage = BEFORE_FINAL;
  }
}
