// Cuts an optimised module into parts, whose code can be generated apart. The cuts depend on the
// module alone. A part is a run of functions; the first also has the variables.
#ifndef JFLANG_LAUNCHER_WORKER_PARTS_H
#define JFLANG_LAUNCHER_WORKER_PARTS_H

#include <stdbool.h>

#include <llvm-c/Types.h>

#include "merge.h"

enum { MOST_PARTS = 8 };

typedef struct {
  int count;
  // The function with which each starts, and NULL after the last.
  LLVMValueRef first[MOST_PARTS + 1];
} Parts;

// One part, if the module is small or cannot be cut.
Parts plan_parts(LLVMModuleRef module, bool is_optimized);

// Gives the module's local symbols hidden visibility instead, so that every part can refer to them.
Names share_local_symbols(LLVMModuleRef module);

// Leaves declarations of what other parts define. The module is then fit only to generate code.
void keep_only_part(LLVMModuleRef module, const Parts *parts, int part);

#endif
