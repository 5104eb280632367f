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
    if (jf_component_is(component, JF_COMPONENT_TRAIT_LENGTH)) {
      continue;
    }
    Elements items =
        jf_elements_in(component, jf_element(&ticket->to, ticket->element) + component->offset);
    if (component->type->code != JF_TYPE_CODE_DERIVED) {
      *run = (ItemRun){items.base, component->type->code, (size_t)items.stride, items.count};
      return SUSPENDED;
    }
    if (jf_queue_add(queue, LIST_ITEMS, component->type, &items, NULL) == FAILED) {
      return FAILED;
    }
  }
  return DONE;
}
