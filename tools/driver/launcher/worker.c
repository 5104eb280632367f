// The LLVM worker: turns IR into an object file without the cost of loading LLVM for each one. It
// is a service (see service.h) that forks for each job, so that a crash costs that job alone.
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <llvm-c/Analysis.h>
#include <llvm-c/Core.h>
#include <llvm-c/Error.h>
#include <llvm-c/IRReader.h>
#include <llvm-c/Support.h>
#include <llvm-c/Target.h>
#include <llvm-c/TargetMachine.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <llvm/Config/llvm-config.h>

#include "message.h"

// The fields of a request. The reply is an error text, empty on success, and the object.
enum { TRIPLE, CPU, FEATURES, LEVEL, UNROLL, TUNING, IR, REQUEST_FIELDS };

// A rehearsal may come first: a request with one more field, which gets no reply.
enum { REHEARSAL_FIELDS = REQUEST_FIELDS + 1 };

enum { SECOND = 1000, DECIMAL = 10 };

static void handle_diagnostic(LLVMDiagnosticInfoRef diagnostic, void *first_error) {
  char **error = (char **)first_error;
  if (LLVMGetDiagInfoSeverity(diagnostic) == LLVMDSError && *error == NULL) {
    *error = LLVMGetDiagInfoDescription(diagnostic);
  }
}

// Takes LLVM's own options, separated by blanks.
static void tune(const Field *options) {
  enum { MOST_WORDS = 16 };
  const char *words[MOST_WORDS] = {"llvm-worker"};
  int count = 1;
  char *text = format("%s", options->bytes);
  char *rest = NULL;
  for (char *word = strtok_r(text, " ", &rest); word != NULL && count < MOST_WORDS;
       word = strtok_r(NULL, " ", &rest)) {
    words[count++] = word;
  }
  if (count > 1) {
    LLVMParseCommandLineOptions(count, words, NULL);
  }
  free(text);
}

static char *optimize(LLVMModuleRef module, LLVMTargetMachineRef machine, const Field *request) {
  char level = request[LEVEL].bytes[0];
  bool thorough = level != '0' && level != '1';
  bool unroll = thorough && request[UNROLL].bytes[0] == '1';
  LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
  LLVMPassBuilderOptionsSetLoopVectorization(options, thorough);
  LLVMPassBuilderOptionsSetSLPVectorization(options, thorough);
  LLVMPassBuilderOptionsSetLoopUnrolling(options, unroll);
  LLVMPassBuilderOptionsSetLoopInterleaving(options, unroll);
  char *pipeline = format("default<O%c>", level);
  LLVMErrorRef failure = LLVMRunPasses(module, pipeline, machine, options);
  free(pipeline);
  LLVMDisposePassBuilderOptions(options);
  return failure == NULL ? NULL : LLVMGetErrorMessage(failure);
}

// Returns an error text or NULL. The process ends after one job, so LLVM's objects are not freed.
static char *compile(const Field *request, Field *object) {
  static char *diagnosed;
  char *error = NULL;
  tune(&request[TUNING]);
  LLVMContextRef context = LLVMContextCreate();
  LLVMContextSetDiagnosticHandler(context, handle_diagnostic, (void *)&diagnosed);
  LLVMMemoryBufferRef text =
      LLVMCreateMemoryBufferWithMemoryRange(request[IR].bytes, request[IR].length, "IR", true);
  LLVMModuleRef module = NULL;
  LLVMTargetRef target = NULL;
  if (LLVMParseIRInContext(context, text, &module, &error) ||
      LLVMVerifyModule(module, LLVMReturnStatusAction, &error) ||
      LLVMGetTargetFromTriple(request[TRIPLE].bytes, &target, &error)) {
    return error;
  }
  LLVMTargetMachineRef machine = LLVMCreateTargetMachine(
      target, request[TRIPLE].bytes, request[CPU].bytes, request[FEATURES].bytes,
      (LLVMCodeGenOptLevel)(request[LEVEL].bytes[0] - '0'), LLVMRelocPIC, LLVMCodeModelDefault);
#if LLVM_VERSION_MAJOR >= 18
  // AArch64 uses GlobalISel at -O0, and that of LLVM 22 gets `-n < 0` wrong.
  LLVMSetTargetMachineGlobalISel(machine, false);
#endif
  LLVMSetTarget(module, request[TRIPLE].bytes);
  LLVMSetModuleDataLayout(module, LLVMCreateTargetDataLayout(machine));
  error = optimize(module, machine, request);
  LLVMMemoryBufferRef code = NULL;
  if (error != NULL ||
      LLVMTargetMachineEmitToMemoryBuffer(machine, module, LLVMObjectFile, &error, &code)) {
    return error;
  }
  *object = (Field){LLVMGetBufferStart(code), LLVMGetBufferSize(code)};
  return diagnosed;
}

static bool has_input(int connection) {
  return poll(&(struct pollfd){.fd = connection, .events = POLLIN}, 1, 0) != 0;
}

_Noreturn static void serve(int connection) {
  Message request;
  bool received = receive_message(connection, &request);
  if (received && request.count == REHEARSAL_FIELDS) {
    // Half of a small job is spent on faulting LLVM's pages in.
    if (!has_input(connection)) {
      compile(request.fields, &(Field){0});
    }
    received = receive_message(connection, &request);
  }
  if (received && request.count == REQUEST_FIELDS) {
    // The client says nothing more, so SIGIO means that it has gone, and ends the job.
    fcntl(connection, F_SETOWN, getpid());
    fcntl(connection, F_SETFL, O_ASYNC);
    Field object = text_field("");
    const char *error = compile(request.fields, &object);
    fcntl(connection, F_SETFL, 0);
    send_fields(connection, (Field[]){text_field(error != NULL ? error : ""), object}, 2);
  }
  _exit(EXIT_SUCCESS);
}

static bool is_same_user(int connection) {
  struct ucred peer;
  socklen_t size = sizeof peer;
  return getsockopt(connection, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 &&
         peer.uid == geteuid();
}

static ino_t file_identity(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 ? status.st_ino : 0;
}

static void accept_jobs(const char *path, long idle_limit) {
  (void)signal(SIGCHLD, SIG_IGN);
  ino_t own_socket = file_identity(path);
  struct pollfd listener = {.fd = STDIN_FILENO, .events = POLLIN};
  for (long idle = 0; idle < idle_limit; idle++) {
    while (poll(&listener, 1, SECOND) > 0) {
      idle = 0;
      int connection = accept(listener.fd, NULL, NULL);
      if (connection < 0) {
        return;
      }
      if (is_same_user(connection) && fork() == 0) {
        close(listener.fd);
        serve(connection);
      }
      close(connection);
    }
    if (own_socket == 0 || file_identity(path) != own_socket) {
      return;
    }
  }
  unlink(path);
}

int main(int count, char **arguments) {
  LLVMInitializeAllTargetInfos();
  LLVMInitializeAllTargets();
  LLVMInitializeAllTargetMCs();
  LLVMInitializeAllAsmParsers();
  LLVMInitializeAllAsmPrinters();
  if (count != 4 || strcmp(arguments[1], "--listen") != 0) {
    serve(STDIN_FILENO);
  }
  accept_jobs(arguments[2], strtol(arguments[3], NULL, DECIMAL));
  return EXIT_SUCCESS;
}
