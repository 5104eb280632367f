// The operations of the work queue. Each `start` does at once what needs no ticket, and otherwise
// queues one. Each `resume` runs a ticket until it is done or has started something that suspends.
#ifndef JFLANG_CORE_OPERATIONS_H
#define JFLANG_CORE_OPERATIONS_H

#include "core/allocatables.h"
#include "core/queue.h"

// The mold may be null, or the objects themselves; otherwise they are raw.
Progress jf_start_initialize(Queue *queue, const JfType *type, const Elements *objects,
                             const Elements *mold);
Progress jf_resume_initialize(Queue *queue, Ticket *ticket);

// `bytes` is the size of an element, which a string's type does not give.
Progress jf_start_clone(Queue *queue, const JfType *type, size_t bytes, const Elements *raw,
                        const Elements *from);
// CLONE, ASSIGN or MOVE, to objects that are valid, if only because they are zero.
Progress jf_start_copy(Queue *queue, Operation operation, const JfType *type, size_t bytes,
                       const Elements *to, const Elements *from);
Progress jf_resume_copy(Queue *queue, Ticket *ticket);

// FINALIZE, DESTROY, CLEAR or DISCARD.
Progress jf_start_ending(Queue *queue, Operation operation, const JfType *type,
                         const Elements *objects);
Progress jf_resume_ending(Queue *queue, Ticket *ticket);

#endif
