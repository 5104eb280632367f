// Runs clang or the linker with the caller's directory, environment and streams.
#ifndef JFLANG_LAUNCHER_TOOL_H
#define JFLANG_LAUNCHER_TOOL_H

#include "message.h"

typedef struct {
  // NULL ends them.
  const char **words;
  // If it is empty, the tool has the caller's standard input.
  Field input;
} Tool;

typedef struct {
  // Values of errno: the tool could not start; its output could not be put in place.
  int run_error;
  int write_error;
  // As waitpid gives it.
  int status;
  // Whether it failed, and not because of its inputs.
  bool blameless;
} ToolEnd;

// The output, which follows "-o" among the words, is replaced in one step, and only on success.
ToolEnd run_tool(const Tool *tool, const char *output);

// Gives the standard output of a tool that succeeds, for the caller to free. Returns 0 or errno.
int capture_tool(const Tool *tool, Field *content);

#endif
