// The LLVM worker: turns IR into an object file without the cost of loading LLVM for each one. It
// is a service (see service.h), whose other arguments are options for LLVM.
#include <limits.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <llvm-c/Support.h>
#include <llvm-c/Target.h>

#include "../service.h"
#include "job.h"
#include "pool.h"

enum { DECIMAL = 10, HEAP_STEP = 2 << 20, LARGEST_HEAP_BLOCK = 32 << 20 };

int main(int count, char **arguments) {
  // Memory that goes back to the system costs the next job a fault for each page.
  mallopt(M_TRIM_THRESHOLD, INT_MAX);
  mallopt(M_MMAP_THRESHOLD, LARGEST_HEAP_BLOCK);
  mallopt(M_TOP_PAD, HEAP_STEP);

  LLVMInitializeAllTargetInfos();
  LLVMInitializeAllTargets();
  LLVMInitializeAllTargetMCs();
  LLVMInitializeAllAsmParsers();
  LLVMInitializeAllAsmPrinters();
  bool listens = count > LISTEN_WORDS && strcmp(arguments[count - LISTEN_WORDS], "--listen") == 0;
  LLVMParseCommandLineOptions(listens ? count - LISTEN_WORDS : count,
                              (const char *const *)arguments, NULL);
  if (listens) {
    run_pool(arguments[count - 2], strtol(arguments[count - 1], NULL, DECIMAL));
  } else {
    serve_job(STDIN_FILENO, -1);
  }
  _exit(EXIT_SUCCESS);
}
