// The entry points of the work queue.
#include "core/operations.h"

static Progress resume(Queue *queue, Ticket *ticket) {
  bool copies = ticket->operation == CLONE || ticket->operation == ASSIGN;
  return copies ? jf_resume_copy(queue, ticket) : jf_resume_ending(queue, ticket);
}

static Progress run(Queue *queue) {
  Progress progress = DONE;
  for (Ticket *ticket; progress != FAILED && (ticket = jf_queue_newest(queue)) != NULL;) {
    progress = resume(queue, ticket);
    if (progress == DONE) {
      jf_queue_remove_newest(queue);
    }
  }
  jf_queue_close(queue);
  return progress;
}

// Finishes what was started on an empty queue, and gives the status.
static inline int32_t finish(Queue *queue, Progress started) {
  Progress progress = started == SUSPENDED ? run(queue) : started;
  return progress == DONE ? 0 : JF_ALLOCATION_ERROR_NO_MEMORY;
}

static const JfType *type_of(const JfDescriptor *object) {
  return jf_addendum(object, object->rank);
}

int32_t _jf_object_initialize(const JfDescriptor *object) {
  Queue queue;
  jf_queue_open(&queue);
  Elements raw = jf_elements_of(object);
  return finish(&queue, jf_start_initialize(&queue, type_of(object), &raw));
}

int32_t _jf_object_clone(const JfDescriptor *to, const JfDescriptor *from) {
  Queue queue;
  jf_queue_open(&queue);
  Elements raw = jf_elements_of(to);
  Elements values = jf_elements_of(from);
  size_t bytes = (size_t)to->element_bytes;
  return finish(&queue, jf_start_clone(&queue, type_of(to), bytes, &raw, &values));
}

static int32_t end(Operation operation, const JfDescriptor *object) {
  Queue queue;
  jf_queue_open(&queue);
  Elements objects = jf_elements_of(object);
  return finish(&queue, jf_start_ending(&queue, operation, type_of(object), &objects));
}

int32_t _jf_object_finalize(const JfDescriptor *object) { return end(FINALIZE, object); }

int32_t _jf_object_destroy(const JfDescriptor *object, int32_t finalize) {
  return end(finalize ? DESTROY : DISCARD, object);
}

static bool is_same_object(const JfDescriptor *one, const JfDescriptor *other) {
  bool is_same = one->base == other->base && one->rank == other->rank;
  for (int d = 0; is_same && d < one->rank; d++) {
    is_same = one->dims[d].stride == other->dims[d].stride;
  }
  return is_same;
}

int32_t _jf_object_assign(const JfDescriptor *to, const JfDescriptor *from, int32_t finalize) {
  const JfType *type = type_of(to);
  // Objects of no size may share an address without being the same.
  if (to->element_bytes > 0 && is_same_object(to, from)) {
    return 0;
  }
  int32_t status = finalize && jf_type_is(type, JF_TYPE_TRAIT_FINALIZABLE) ? end(FINALIZE, to) : 0;
  if (status != 0) {
    return status;
  }
  Queue queue;
  jf_queue_open(&queue);
  Elements targets = jf_elements_of(to);
  Elements values = jf_elements_of(from);
  size_t bytes = (size_t)to->element_bytes;
  return finish(&queue, jf_start_assign(&queue, type, bytes, &targets, &values));
}
