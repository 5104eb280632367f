// Calls of the user's procedures. Each gives false if there is no memory to pack an argument.
#ifndef JFLANG_CORE_CALLBACKS_H
#define JFLANG_CORE_CALLBACKS_H

#include "core/elements.h"

// Calls the type's own final subroutine for the objects' rank, if it has one.
bool jf_call_final(const JfType *type, const Elements *objects);

// `to` and `from` are the storage of a component in two objects. Both have data, of one type and
// shape, unless the procedure takes `to` as an allocatable.
bool jf_call_assignment(const JfComponent *component, char *to, char *from);

#endif
