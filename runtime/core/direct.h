// Short paths for the objects of REGULAR types, which most objects are. Each is one loop, with a
// small stack of its own. A part that is of another type, or that lies deeper than that stack
// reaches, goes to the work queue, and so has the same effects in the same order.
#ifndef JFLANG_CORE_DIRECT_H
#define JFLANG_CORE_DIRECT_H

#include "core/queue.h"

// All objects are adjacent, and there is at least one. False means that memory ran out, after which
// each can still be destroyed.

// DESTROY or DISCARD.
bool jf_end_directly(Queue *queue, Operation operation, const JfType *type, char *objects,
                     size_t count);

// CLONE or ASSIGN, into raw storage.
bool jf_build_directly(Queue *queue, Operation operation, const JfType *type, char *raw, char *from,
                       size_t count);

// ASSIGN or MOVE.
bool jf_assign_directly(Queue *queue, Operation operation, const JfType *type, char *to, char *from,
                        size_t count);

// Whether it is certain that copying or ending them would call no procedure of the user's. Their
// type need not be REGULAR.
bool jf_are_inert(const JfType *type, char *objects, size_t count);

// Runs an operation on one part, given its storage, on the empty queue. An ending has no
// `from`, and leaves the part's own data to be freed.
bool jf_queue_part(Queue *queue, Operation operation, const JfComponent *part, char *to,
                   char *from);

#endif
