// The entry points of the work queue.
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

int32_t _jf_object_initialize(const JfDescriptor *object) {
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
  Progress progress = complete(&queue, jf_start_ending(&queue, CLEAR, type_of(object), &objects));
  if (progress == DONE) {
    progress = jf_start_initialize(&queue, type_of(object), &objects, &objects);
  }
  return finish(&queue, progress);
}

int32_t _jf_object_clone(const JfDescriptor *to, const JfDescriptor *from) {
  if (to->rank == 0 && !jf_type_is(type_of(to), JF_TYPE_TRAIT_OWNS_STORAGE)) {
    __builtin_memcpy(to->base, from->base, (size_t)to->element_bytes);
    return 0;
  }
  Queue queue;
  jf_queue_open(&queue);
  Elements raw = jf_elements_of(to);
  Elements values = jf_elements_of(from);
  size_t bytes = (size_t)to->element_bytes;
  Progress started = jf_start_clone(&queue, type_of(to), bytes, &raw, &values);
  return finish_building(&queue, started, type_of(to), &raw);
}

static int32_t end(Operation operation, const JfDescriptor *object) {
  Queue queue;
  jf_queue_open(&queue);
  Elements objects = jf_elements_of(object);
  return finish(&queue, jf_start_ending(&queue, operation, type_of(object), &objects));
}

int32_t _jf_object_finalize(const JfDescriptor *object) { return end(FINALIZE, object); }

int32_t _jf_object_destroy(const JfDescriptor *object, int32_t finalize) {
  bool has_work =
      jf_type_is(type_of(object), JF_TYPE_TRAIT_OWNS_STORAGE | JF_TYPE_TRAIT_FINALIZABLE);
  return has_work ? end(finalize ? DESTROY : DISCARD, object) : 0;
}

static bool is_same_object(const JfDescriptor *one, const JfDescriptor *other) {
  bool is_same = one->base == other->base && one->rank == other->rank;
  for (int d = 0; is_same && d < one->rank; d++) {
    is_same = one->dims[d].stride == other->dims[d].stride;
  }
  return is_same;
}

int32_t _jf_object_assign(const JfDescriptor *to, const JfDescriptor *from, int32_t options) {
  const JfType *type = type_of(to);
  // Objects of no size may share an address without being the same.
  if (to->element_bytes > 0 && is_same_object(to, from)) {
    return 0;
  }
  bool finalizes = options & JF_ASSIGN_OPTION_FINALIZE;
  int32_t status = finalizes && jf_type_is(type, JF_TYPE_TRAIT_FINALIZABLE) ? end(FINALIZE, to) : 0;
  if (status != 0) {
    return status;
  }
  Queue queue;
  jf_queue_open(&queue);
  Elements targets = jf_elements_of(to);
  Elements values = jf_elements_of(from);
  size_t bytes = (size_t)to->element_bytes;
  bool moves = (options & JF_ASSIGN_OPTION_MOVE) && to->rank == from->rank;
  return finish(&queue,
                jf_start_copy(&queue, moves ? MOVE : ASSIGN, type, bytes, &targets, &values));
}
