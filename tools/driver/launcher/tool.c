#include "tool.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cleanup.h"
#include "files.h"
#include "progress.h"

static int memory_file(Field content) {
  int descriptor = memfd_create("flang", MFD_CLOEXEC);
  if (descriptor >= 0 &&
      (write_all(descriptor, content) != 0 || lseek(descriptor, 0, SEEK_SET) != 0)) {
    close(descriptor);
    return -1;
  }
  return descriptor;
}

static int run_with(const Tool *tool, int output, int messages, int *status) {
  int input = tool->input.length > 0 ? memory_file(tool->input) : STDIN_FILENO;
  if (input < 0) {
    return errno;
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, messages, STDERR_FILENO);
  clear_progress();
  pid_t child = 0;
  int error =
      posix_spawnp(&child, tool->words[0], &actions, NULL, (char *const *)tool->words, environ);
  if (error == 0) {
    guard_child(child);
    waitpid(child, status, 0);
    guard_child(0);
  }
  posix_spawn_file_actions_destroy(&actions);
  if (input != STDIN_FILENO) {
    close(input);
  }
  return error;
}

// The word that may be changed to have the output written elsewhere, or NULL.
static const char **output_word(const Tool *tool, const char *output) {
  const char **found = NULL;
  for (const char **word = tool->words + 1; *word != NULL; word++) {
    if (strcmp(word[-1], "-o") == 0 && strcmp(*word, output) == 0) {
      found = word;
    }
  }
  return found;
}

// The linker's make rule must name the real output.
static bool writes_rule(const Tool *tool) {
  const char **word = tool->words + 1;
  while (*word != NULL && strstr(*word, "-dependency-file") == NULL) {
    word++;
  }
  return *word != NULL;
}

// A tool's status does not tell a full disk from a bad input, but a run that writes nothing does.
static bool succeeds_without_output(const Tool *tool, const char **output) {
  *output = "/dev/null";
  int nowhere = open(*output, O_WRONLY | O_CLOEXEC);
  if (nowhere < 0) {
    return false;
  }
  int status = 0;
  int error = run_with(tool, nowhere, nowhere, &status);
  close(nowhere);
  return error == 0 && status == 0;
}

static ToolEnd run_plainly(const Tool *tool) {
  ToolEnd end = {0};
  end.run_error = run_with(tool, STDOUT_FILENO, STDERR_FILENO, &end.status);
  end.blameless = end.run_error != 0 || WIFSIGNALED(end.status);
  return end;
}

// In a directory, so that the output keeps its name, which a linker may write into it.
static ToolEnd run_on_stage(const Tool *tool, const char **word) {
  const char *output = *word;
  char *prefix = hidden_prefix(output);
  const char *stage = open_stage(prefix);
  free(prefix);
  if (stage == NULL) {
    return (ToolEnd){.write_error = errno, .blameless = true};
  }
  char *staged = format("%s/%s", stage, basename(output));
  *word = staged;
  ToolEnd end = run_plainly(tool);
  if (end.run_error == 0 && end.status == 0) {
    end.write_error = move_files_up(stage);
    end.blameless = end.write_error != 0;
  } else if (!end.blameless && access(output, F_OK) == 0) {
    end.blameless = succeeds_without_output(tool, word);
  }
  *word = output;
  free(staged);
  close_stage();
  return end;
}

// Given a link such as /dev/stdout, clang and ld may put a file in its place. This name is safe.
static ToolEnd run_into_stream(const Tool *tool, const char **word) {
  const char *output = *word;
  int stream = open(output, O_WRONLY);
  if (stream < 0) {
    return (ToolEnd){.write_error = errno, .blameless = true};
  }
  char *name = format("/proc/self/fd/%d", stream);
  *word = name;
  ToolEnd end = run_plainly(tool);
  *word = output;
  free(name);
  close(stream);
  return end;
}

ToolEnd run_tool(const Tool *tool, const char *output) {
  const char **word = output_word(tool, output);
  if (word != NULL && is_replaceable(output) && !writes_rule(tool)) {
    return run_on_stage(tool, word);
  }
  if (word != NULL && is_link(output) && !is_replaceable(output)) {
    return run_into_stream(tool, word);
  }
  if (is_link(output)) {
    remove_output(output);
  }
  guard_output(output);
  ToolEnd end = run_plainly(tool);
  guard_output(NULL);
  if (WIFSIGNALED(end.status)) {
    remove_output(output);
  }
  return end;
}

int capture_tool(const Tool *tool, Field *content) {
  int output = memory_file(text_field(""));
  if (output < 0) {
    return errno;
  }
  int status = 0;
  int error = run_with(tool, output, STDERR_FILENO, &status);
  if (error == 0 && status == 0) {
    lseek(output, 0, SEEK_SET);
    error = read_all(output, content);
  }
  close(output);
  return error;
}
