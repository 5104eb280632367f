// Makes the object file of an optimised module. Each function gives NULL and an object for the
// caller to free, or else an outcome of request.h.
#ifndef JFLANG_LAUNCHER_WORKER_CODEGEN_H
#define JFLANG_LAUNCHER_WORKER_CODEGEN_H

#include <llvm-c/TargetMachine.h>

#include "../message.h"
#include "parts.h"

// A context whose errors become outcomes, and do not end the process.
LLVMContextRef create_context(void);

const char *generate_whole(LLVMModuleRef module, LLVMTargetMachineRef machine, Field *object);

// Each part has a process, so the object does not depend on how many run at a time.
const char *generate_in_parts(LLVMModuleRef module, LLVMTargetMachineRef machine,
                              const Parts *parts, int cores, Field *object);

#endif
