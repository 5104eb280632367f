#include "codegen.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <llvm-c/Core.h>

#include "exhaustion.h"
#include "merge.h"
#include "request.h"

// How the process of a part ends. Its file holds the object, or LLVM's objection.
enum { PART_DONE, PART_CRASHED, PART_REFUSED, PART_WITHOUT_MEMORY };

static char *first_error;

static void handle_diagnostic(LLVMDiagnosticInfoRef diagnostic, void *unused) {
  (void)unused;
  if (LLVMGetDiagInfoSeverity(diagnostic) == LLVMDSError && first_error == NULL) {
    first_error = LLVMGetDiagInfoDescription(diagnostic);
  }
}

LLVMContextRef create_context(void) {
  LLVMContextRef context = LLVMContextCreate();
  LLVMContextSetDiagnosticHandler(context, handle_diagnostic, NULL);
  return context;
}

const char *generate_whole(LLVMModuleRef module, LLVMTargetMachineRef machine, Field *object) {
  char *error = NULL;
  LLVMMemoryBufferRef code = NULL;
  if (LLVMTargetMachineEmitToMemoryBuffer(machine, module, LLVMObjectFile, &error, &code)) {
    return error;
  }
  size_t size = LLVMGetBufferSize(code);
  *object = (Field){memcpy(allocate(size, 1), LLVMGetBufferStart(code), size), size};
  LLVMDisposeMemoryBuffer(code);
  return first_error;
}

static void end_without_memory(void) { _exit(PART_WITHOUT_MEMORY); }

_Noreturn static void generate_part(LLVMModuleRef module, LLVMTargetMachineRef machine,
                                    const Parts *parts, int part, int file) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  on_exhaustion(end_without_memory);
  keep_only_part(module, parts, part);
  Field object = {NULL, 0};
  const char *error = generate_whole(module, machine, &object);
  Field result = error != NULL ? text_field(error) : object;
  if (write(file, result.bytes, result.length) != (ssize_t)result.length) {
    _exit(PART_CRASHED);
  }
  _exit(error != NULL ? PART_REFUSED : PART_DONE);
}

static Field take_content(int file) {
  size_t size = (size_t)lseek(file, 0, SEEK_END);
  char *bytes = allocate(size, 1);
  if (pread(file, bytes, size, 0) != (ssize_t)size) {
    _exit(EXIT_FAILURE);
  }
  close(file);
  return (Field){bytes, size};
}

// Waits for any one part.
static const char *await_part(const pid_t *processes, const int *files, Field *objects) {
  int status = 0;
  pid_t process = wait(&status);
  if (process < 0 || !WIFEXITED(status) || WEXITSTATUS(status) == PART_CRASHED) {
    _exit(EXIT_FAILURE);
  }
  int part = 0;
  while (processes[part] != process) {
    part++;
  }
  objects[part] = take_content(files[part]);
  return WEXITSTATUS(status) == PART_WITHOUT_MEMORY ? OUTCOME_NO_MEMORY
         : WEXITSTATUS(status) == PART_REFUSED      ? objects[part].bytes
                                                    : NULL;
}

const char *generate_in_parts(LLVMModuleRef module, LLVMTargetMachineRef machine,
                              const Parts *parts, int cores, Field *object) {
  Names locals = share_local_symbols(module);
  pid_t processes[MOST_PARTS] = {0};
  int files[MOST_PARTS] = {0};
  Field objects[MOST_PARTS] = {0};
  for (int part = 0; part < parts->count; part++) {
    files[part] = memfd_create("part", 0);
  }
  int started = 0;
  for (int ended = 0; ended < parts->count; ended++) {
    for (; started < parts->count && started - ended < cores; started++) {
      processes[started] = fork();
      if (processes[started] == 0) {
        generate_part(module, machine, parts, started, files[started]);
      }
      if (processes[started] < 0) {
        break;
      }
    }
    const char *failure =
        started == ended ? OUTCOME_NO_PROCESS : await_part(processes, files, objects);
    if (failure != NULL) {
      return failure;
    }
  }
  *object = merge_objects(objects, (size_t)parts->count, locals);
  return NULL;
}
