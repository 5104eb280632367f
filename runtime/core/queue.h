// The work queue. An operation on objects is a ticket. Where it needs another operation, it queues
// that and suspends; the newest ticket always runs first. So no depth of data deepens the stack.
//
// A queue lives in the frame of the entry point that was called. Nothing is shared, so a user's
// procedure may call the runtime again, on any thread.
#ifndef JFLANG_CORE_QUEUE_H
#define JFLANG_CORE_QUEUE_H

#include "core/elements.h"

typedef enum {
  DONE,
  SUSPENDED,  // a ticket has been queued, and must finish before its caller goes on
  FAILED,     // for want of memory; every object can still be destroyed
} Progress;

typedef enum {
  INITIALIZE,
  CLONE,
  ASSIGN,
  MOVE,        // assigns, and may take allocations from a value that is about to end
  FINALIZE,    // frees nothing
  DESTROY,     // finalizes and frees
  CLEAR,       // the same, but keeps the storage that LEN parameters size
  DISCARD,     // frees only
  LIST_ITEMS,  // for I/O; `jf_next_items` runs a queue of these
} Operation;

typedef struct {
  const JfType *type;
  Elements to;
  Elements from;
  // Where to resume.
  size_t element;
  int32_t part;
  uint8_t stage;
  uint8_t operation;
} Ticket;

enum { JF_FIRST_TICKETS = 8, JF_SPARE_TICKETS = 8 };

typedef struct TicketBlock {
  struct TicketBlock *older;
  struct TicketBlock *newer;  // kept for reuse once it is empty
  Ticket *begin;
  Ticket *end;
} TicketBlock;

typedef struct {
  TicketBlock *block;
  Ticket *next;  // the first free ticket of `block`
  TicketBlock first_block;
  Ticket first_tickets[JF_FIRST_TICKETS + JF_SPARE_TICKETS];
} Queue;

static inline void jf_queue_open(Queue *queue) {
  queue->first_block =
      (TicketBlock){NULL, NULL, queue->first_tickets, queue->first_tickets + JF_FIRST_TICKETS};
  queue->block = &queue->first_block;
  queue->next = queue->first_tickets;
}

bool jf_queue_grow(Queue *queue);

// Drops all tickets after a failure. The blocks stay, and the spare tickets join them, so that what
// was half built can be taken down again with no more memory.
void jf_queue_unwind(Queue *queue);

// Drops all tickets and frees their blocks.
static inline void jf_queue_close(Queue *queue) {
  for (TicketBlock *block = queue->first_block.newer; block != NULL;) {
    TicketBlock *newer = block->newer;
    _jf_free(block);
    block = newer;
  }
}

// Tickets never move, so a caller's own stays valid. `from` may be null.
static inline Progress jf_queue_add(Queue *queue, Operation operation, const JfType *type,
                                    const Elements *to, const Elements *from) {
  if (queue->next == queue->block->end && !jf_queue_grow(queue)) {
    return FAILED;
  }
  Ticket *ticket = queue->next++;
  ticket->type = type;
  jf_set_elements(&ticket->to, to);
  if (from != NULL) {
    jf_set_elements(&ticket->from, from);
  }
  ticket->element = 0;
  ticket->part = 0;
  ticket->stage = 0;
  ticket->operation = (uint8_t)operation;
  return SUSPENDED;
}

// Null when there is none.
static inline Ticket *jf_queue_newest(Queue *queue) {
  return queue->next == queue->first_tickets ? NULL : queue->next - 1;
}

static inline void jf_queue_remove_newest(Queue *queue) {
  if (--queue->next == queue->block->begin && queue->block->older != NULL) {
    queue->block = queue->block->older;
    queue->next = queue->block->end;
  }
}

#endif
