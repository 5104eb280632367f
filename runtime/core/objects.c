// The entry points of the work queue.
#include "core/bytes.h"
#include "core/direct.h"
#include "core/operations.h"

static Progress resume(Queue *queue, Ticket *ticket) {
  switch (ticket->operation) {
    case INITIALIZE:
      return jf_resume_initialize(queue, ticket);
    case CLONE:
    case ASSIGN:
    case MOVE:
      return jf_resume_copy(queue, ticket);
    default:
      return jf_resume_ending(queue, ticket);
  }
}

static Progress run(Queue *queue) {
  for (Ticket *ticket; (ticket = jf_queue_newest(queue)) != NULL;) {
    Progress progress = resume(queue, ticket);
    if (progress == FAILED) {
      return FAILED;
    }
    if (progress == DONE) {
      jf_queue_remove_newest(queue);
    }
  }
  return DONE;
}

// Runs what was started on an empty queue to its end.
static inline Progress complete(Queue *queue, Progress started) {
  return started == SUSPENDED ? run(queue) : started;
}

// The same; then closes the queue, and gives the status.
static inline int32_t finish(Queue *queue, Progress started) {
  Progress progress = complete(queue, started);
  jf_queue_close(queue);
  return progress == DONE ? 0 : JF_ALLOCATION_ERROR_NO_MEMORY;
}

static const JfType *type_of(const JfDescriptor *object) {
  return jf_addendum(object, object->rank);
}

bool jf_queue_part(Queue *queue, Operation operation, const JfComponent *part, char *to,
                   char *from) {
  if (from == NULL) {
    Elements objects = jf_elements_in(part, to);
    return complete(queue, jf_start_ending(queue, operation, jf_type_in(part, to), &objects)) ==
           DONE;
  }
  // The part stands for the whole of an object that holds nothing else.
  JfComponent alone = *part;
  alone.offset = 0;
  JfType holder;
  holder.bytes = part->storage_bytes;
  holder.parts = &alone;
  holder.part_count = 1;
  Elements target = {.base = to, .count = 1};
  Elements value = {.base = from, .count = 1};
  return complete(queue, jf_queue_add(queue, operation, &holder, &target, &value)) == DONE;
}

// How many objects there are, if they suit the short paths; otherwise 0.
JF_INLINE size_t direct_count(const JfType *type, const JfDescriptor *objects) {
  if (!jf_type_is(type, JF_TYPE_TRAIT_REGULAR) || type->part_count == 0) {
    return 0;
  }
  if (objects->rank == 0) {
    return 1;
  }
  Elements elements = jf_elements_of(objects);
  return jf_is_packed(&elements, elements.count, (size_t)type->bytes) ? elements.count : 0;
}

// The same for both sides of a copy.
JF_INLINE size_t direct_pairs(const JfDescriptor *to, const JfDescriptor *from) {
  size_t count = direct_count(type_of(to), to);
  return to->base != from->base && count == direct_count(type_of(to), from) ? count : 0;
}

static inline Progress progress_of(bool is_done) { return is_done ? DONE : FAILED; }

int32_t _jf_object_is_inert(const JfDescriptor *object) {
  const JfType *type = type_of(object);
  size_t count = direct_count(type, object);
  return count > 0 ? jf_are_inert(type, object->base, count)
                   : jf_type_is(type, JF_TYPE_TRAIT_INERT);
}

int32_t _jf_object_initialize(const JfDescriptor *object) {
  const JfType *type = type_of(object);
  if (object->rank == 0 && type->default_value != NULL) {
    jf_copy_bytes(object->base, type->default_value, (size_t)type->bytes);
    return 0;
  }
  Queue queue;
  jf_queue_open(&queue);
  Elements raw = jf_elements_of(object);
  return finish(&queue, jf_start_initialize(&queue, type_of(object), &raw, NULL));
}

// Like `finish`, for raw objects: after a failure they own nothing.
static inline int32_t finish_building(Queue *queue, Progress started, const JfType *type,
                                      const Elements *raw) {
  Progress progress = complete(queue, started);
  if (progress == FAILED) {
    jf_queue_unwind(queue);
    complete(queue, jf_start_ending(queue, DISCARD, type, raw));
  }
  return finish(queue, progress);
}

int32_t _jf_object_initialize_like(const JfDescriptor *object, const JfDescriptor *mold) {
  if (!jf_type_is(type_of(object), JF_TYPE_TRAIT_HAS_LENGTHS)) {
    return _jf_object_initialize(object);
  }
  Queue queue;
  jf_queue_open(&queue);
  Elements raw = jf_elements_of(object);
  Elements first = {.base = mold->base};
  bool has_mold = mold->base != NULL && jf_count_of(mold->dims, mold->rank) > 0;
  Progress started = jf_start_initialize(&queue, type_of(object), &raw, has_mold ? &first : NULL);
  return finish_building(&queue, started, type_of(object), &raw);
}

int32_t _jf_object_reset(const JfDescriptor *object) {
  Queue queue;
  jf_queue_open(&queue);
  Elements objects = jf_elements_of(object);
  size_t count = direct_count(type_of(object), object);
  Progress progress = DONE;
  if (count == 0) {
    progress = complete(&queue, jf_start_ending(&queue, CLEAR, type_of(object), &objects));
  } else if (!jf_end_directly(&queue, DESTROY, type_of(object), object->base, count)) {
    progress = FAILED;
  }
  if (progress == DONE) {
    progress = jf_start_initialize(&queue, type_of(object), &objects, &objects);
  }
  return finish(&queue, progress);
}

__attribute__((noinline)) static int32_t end_on_queue(Operation operation,
                                                      const JfDescriptor *object) {
  Queue queue;
  jf_queue_open(&queue);
  Elements objects = jf_elements_of(object);
  return finish(&queue, jf_start_ending(&queue, operation, type_of(object), &objects));
}

__attribute__((noinline)) static int32_t clone_on_queue(const JfDescriptor *to,
                                                        const JfDescriptor *from) {
  Queue queue;
  jf_queue_open(&queue);
  Elements raw = jf_elements_of(to);
  Elements values = jf_elements_of(from);
  size_t bytes = (size_t)to->element_bytes;
  Progress started = jf_start_clone(&queue, type_of(to), bytes, &raw, &values);
  return finish_building(&queue, started, type_of(to), &raw);
}

int32_t _jf_object_clone(const JfDescriptor *to, const JfDescriptor *from) {
  size_t count = direct_pairs(to, from);
  if (count == 0) {
    return clone_on_queue(to, from);
  }
  Queue queue;
  jf_queue_open(&queue);
  bool is_built = jf_build_directly(&queue, CLONE, type_of(to), to->base, from->base, count);
  if (!is_built) {
    jf_queue_unwind(&queue);
    jf_end_directly(&queue, DISCARD, type_of(to), to->base, count);
  }
  return finish(&queue, progress_of(is_built));
}

int32_t _jf_object_finalize(const JfDescriptor *object) { return end_on_queue(FINALIZE, object); }

int32_t _jf_object_destroy(const JfDescriptor *object, int32_t finalize) {
  Operation operation = finalize ? DESTROY : DISCARD;
  size_t count = direct_count(type_of(object), object);
  if (count > 0) {
    Queue queue;
    jf_queue_open(&queue);
    bool is_done = jf_end_directly(&queue, operation, type_of(object), object->base, count);
    return finish(&queue, progress_of(is_done));
  }
  bool has_work =
      jf_type_is(type_of(object), JF_TYPE_TRAIT_OWNS_STORAGE | JF_TYPE_TRAIT_FINALIZABLE);
  return has_work ? end_on_queue(operation, object) : 0;
}

static bool is_same_object(const JfDescriptor *one, const JfDescriptor *other) {
  bool is_same = one->base == other->base && one->rank == other->rank;
  for (int d = 0; is_same && d < one->rank; d++) {
    is_same = one->dims[d].stride == other->dims[d].stride;
  }
  return is_same;
}

__attribute__((noinline)) static int32_t assign_on_queue(Operation operation,
                                                         const JfDescriptor *to,
                                                         const JfDescriptor *from, bool finalizes) {
  const JfType *type = type_of(to);
  // Objects of no size may share an address without being the same.
  if (to->element_bytes > 0 && is_same_object(to, from)) {
    return 0;
  }
  int32_t status =
      finalizes && jf_type_is(type, JF_TYPE_TRAIT_FINALIZABLE) ? end_on_queue(FINALIZE, to) : 0;
  if (status != 0) {
    return status;
  }
  Queue queue;
  jf_queue_open(&queue);
  Elements targets = jf_elements_of(to);
  Elements values = jf_elements_of(from);
  size_t bytes = (size_t)to->element_bytes;
  return finish(&queue, jf_start_copy(&queue, operation, type, bytes, &targets, &values));
}

int32_t _jf_object_assign(const JfDescriptor *to, const JfDescriptor *from, int32_t options) {
  Operation operation = (options & JF_ASSIGN_OPTION_MOVE) && to->rank == from->rank ? MOVE : ASSIGN;
  size_t count = direct_pairs(to, from);
  if (count == 0) {
    return assign_on_queue(operation, to, from, options & JF_ASSIGN_OPTION_FINALIZE);
  }
  Queue queue;
  jf_queue_open(&queue);
  bool is_done = jf_assign_directly(&queue, operation, type_of(to), to->base, from->base, count);
  return finish(&queue, progress_of(is_done));
}
