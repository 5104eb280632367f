#include "job.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include <llvm-c/Analysis.h>
#include <llvm-c/Core.h>
#include <llvm-c/Error.h>
#include <llvm-c/IRReader.h>
#include <llvm-c/Target.h>
#include <llvm-c/TargetMachine.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <llvm/Config/llvm-config.h>

#include "../message.h"
#include "codegen.h"
#include "exhaustion.h"
#include "parts.h"
#include "request.h"

// After more IR than this, a fresh process is cheaper than freeing, and gives the memory back.
enum { LONGEST_IR_FOR_REUSE = 1 << 20 };

enum { DECIMAL = 10 };

static int client = -1;

// While the client has nothing to say, SIGIO means that it has gone, and ends the job.
static void watch_client(bool on) { fcntl(client, F_SETFL, on ? O_ASYNC : 0); }

static void reply_without_memory(void) {
  watch_client(false);
  // Spelled out, since nothing can be allocated.
  static const char reply[] = "\0\0\0\2\0\0\0\11" OUTCOME_NO_MEMORY "\0\0\0\0";
  (void)!write(client, reply, sizeof reply - 1);
  _exit(EXIT_FAILURE);
}

static int ask_for_cores(int wanted) {
  watch_client(false);
  char *number = format("%d", wanted);
  Message answer;
  if (!send_texts(client, (const char *[]){number, NULL}) || !receive_message(client, &answer) ||
      answer.count != CORES_FIELDS) {
    _exit(EXIT_FAILURE);
  }
  int granted = (int)strtol(answer.fields[0].bytes, NULL, DECIMAL);
  free_message(&answer);
  free(number);
  watch_client(true);
  return granted;
}

// The last one is kept, since it holds the tables that LLVM builds for a processor on first use.
static LLVMTargetMachineRef machine_for(LLVMTargetRef target, const Field *request) {
  static LLVMTargetMachineRef machine;
  static char *description;
  char *wanted = format("%s %s %s %s", request[TRIPLE].bytes, request[CPU].bytes,
                        request[FEATURES].bytes, request[LEVEL].bytes);
  if (description == NULL || strcmp(description, wanted) != 0) {
    LLVMDisposeTargetMachine(machine);
    machine = LLVMCreateTargetMachine(
        target, request[TRIPLE].bytes, request[CPU].bytes, request[FEATURES].bytes,
        (LLVMCodeGenOptLevel)(request[LEVEL].bytes[0] - '0'), LLVMRelocPIC, LLVMCodeModelDefault);
#if LLVM_VERSION_MAJOR >= 18
    // AArch64 uses GlobalISel at -O0, and that of LLVM 22 gets `-n < 0` wrong.
    LLVMSetTargetMachineGlobalISel(machine, false);
#endif
  }
  free(description);
  description = wanted;
  return machine;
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

// Gives an outcome other than success, or NULL and an object for the caller to free.
static const char *compile(LLVMContextRef context, const Field *request, Field *object,
                           bool *is_large) {
  char *error = NULL;
  LLVMMemoryBufferRef text =
      LLVMCreateMemoryBufferWithMemoryRange(request[IR].bytes, request[IR].length, "IR", true);
  LLVMModuleRef module = NULL;
  LLVMTargetRef target = NULL;
  if (LLVMParseIRInContext(context, text, &module, &error) ||
      LLVMGetTargetFromTriple(request[TRIPLE].bytes, &target, &error) ||
      LLVMVerifyModule(module, LLVMReturnStatusAction, &error)) {
    return error;
  }
  LLVMDisposeMessage(error);
  LLVMTargetMachineRef machine = machine_for(target, request);
  LLVMTargetDataRef layout = LLVMCreateTargetDataLayout(machine);
  LLVMSetTarget(module, request[TRIPLE].bytes);
  LLVMSetModuleDataLayout(module, layout);
  LLVMDisposeTargetData(layout);
  // Only the parser needs the names of values, and passes would spend time on making more.
  LLVMContextSetDiscardValueNames(context, true);
  error = optimize(module, machine, request);
  if (error != NULL) {
    return error;
  }
  Parts parts = plan_parts(module, request[LEVEL].bytes[0] != '0');
  *is_large = parts.count > 1 || request[IR].length > LONGEST_IR_FOR_REUSE;
  return parts.count == 1
             ? generate_whole(module, machine, object)
             : generate_in_parts(module, machine, &parts, ask_for_cores(parts.count), object);
}

static bool say_free(int channel) { return send(channel, "", 1, MSG_NOSIGNAL) == 1; }

bool serve_job(int connection, int channel) {
  client = connection;
  on_exhaustion(reply_without_memory);
  LLVMContextRef context = create_context();
  Message request;
  if (!receive_message(client, &request) || request.count != REQUEST_FIELDS) {
    close(client);
    LLVMContextDispose(context);
    return say_free(channel);
  }
  fcntl(client, F_SETOWN, getpid());
  watch_client(true);
  Field object = {NULL, 0};
  bool is_large = false;
  const char *failure = compile(context, request.fields, &object, &is_large);
  watch_client(false);
  // Said before the reply, so that the client's next command finds this process free.
  bool goes_on = failure == NULL && !is_large && say_free(channel);
  Field reply[] = {text_field(failure != NULL ? failure : OUTCOME_DONE),
                   failure != NULL ? text_field("") : object};
  send_fields(client, reply, REPLY_FIELDS);
  close(client);
  if (goes_on) {
    free((void *)object.bytes);
    free_message(&request);
    LLVMContextDispose(context);
  }
  return goes_on;
}
