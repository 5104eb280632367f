#include "core/queue.h"

enum { MOST_TICKETS_IN_BLOCK = 1024 };

bool jf_queue_grow(Queue *queue) {
  TicketBlock *full = queue->block;
  if (full->newer == NULL) {
    size_t count = jf_min_size(4 * (size_t)(full->end - full->begin), MOST_TICKETS_IN_BLOCK);
    TicketBlock *block = _jf_try_allocate((ptrdiff_t)(sizeof *block + count * sizeof(Ticket)));
    if (block == NULL) {
      return false;
    }
    Ticket *tickets = (Ticket *)(block + 1);
    *block = (TicketBlock){full, NULL, tickets, tickets + count};
    full->newer = block;
  }
  queue->block = full->newer;
  queue->next = queue->block->begin;
  return true;
}

void jf_queue_unwind(Queue *queue) {
  queue->first_block.end = queue->first_tickets + JF_COUNT(queue->first_tickets);
  queue->block = &queue->first_block;
  queue->next = queue->first_tickets;
}
