#include "core/items.h"

void jf_start_items(Queue *queue, const JfDescriptor *objects) {
  jf_queue_open(queue);
  Elements elements = jf_elements_of(objects);
  jf_queue_add(queue, LIST_ITEMS, jf_addendum(objects, objects->rank), &elements, NULL);
}

Progress jf_next_items(Queue *queue, ItemRun *run) {
  for (Ticket *ticket; (ticket = jf_queue_newest(queue)) != NULL;) {
    if (ticket->part == ticket->type->component_count) {
      ticket->part = 0;
      ticket->element++;
    }
    if (ticket->element >= ticket->to.count || ticket->type->component_count == 0) {
      jf_queue_remove_newest(queue);
      continue;
    }
    const JfComponent *component = &ticket->type->components[ticket->part++];
    char *slot = jf_element(&ticket->to, ticket->element) + component->offset;
    if (component->type->code != JF_TYPE_CODE_DERIVED) {
      *run = (ItemRun){slot, component->type->code, (size_t)component->element_bytes,
                       (size_t)component->count};
      return SUSPENDED;
    }
    Elements inner = jf_elements_in(component, slot);
    if (jf_queue_add(queue, LIST_ITEMS, component->type, &inner, NULL) == FAILED) {
      return FAILED;
    }
  }
  return DONE;
}
