#include "steps.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cleanup.h"
#include "cores.h"
#include "files.h"
#include "message.h"
#include "progress.h"
#include "service.h"
#include "tool.h"
#include "ulimits.h"
#include "worker/request.h"

enum { DECIMAL = 10 };

typedef struct {
  int socket;
  const char *home;
  size_t number;
  Message *message;
  // The fields after the step's name.
  const Field *operands;
  size_t count;
} Step;

// A pipe can be read only once, so its content is kept for a second attempt.
typedef struct Input {
  const char *path;
  Field content;
  const struct Input *next;
} Input;

static const Input *inputs;

// For each stream: the bytes that all attempts have printed, and that this attempt has asked for.
static size_t printed[STDERR_FILENO + 1];
static size_t requested[STDERR_FILENO + 1];

// Held while a step is carried out, except while it waits for the LLVM worker.
static pthread_mutex_t busy = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t emission_ended = PTHREAD_COND_INITIALIZER;
static size_t emission_count;

// A file's older output goes when the file is at fault, but not once the disk or a tool has been.
static bool keep_outputs;

static const Field NOTHING = {"", 0};

static void answer_text(const Step *step, const char *error, Field result) {
  char *number = format("%zu", step->number);
  send_fields(step->socket, (Field[]){text_field(number), text_field(error), result}, 3);
  free(number);
}

static void answer(const Step *step, int error, Field result) {
  answer_text(step, error == 0 ? "" : explain_error(error), result);
}

static void print_step(const Step *step) {
  int stream = step->operands[0].bytes[0] == '1' ? STDOUT_FILENO : STDERR_FILENO;
  Field text = step->operands[1];
  requested[stream] += text.length;
  int error = 0;
  if (requested[stream] > printed[stream]) {
    clear_progress();
    size_t fresh = requested[stream] - printed[stream];
    error = write_all(stream, (Field){text.bytes + text.length - fresh, fresh});
    printed[stream] = requested[stream];
  }
  answer(step, error, NOTHING);
}

static void progress_step(const Step *step) {
  show_progress(step->operands[0].bytes);
  answer(step, 0, NOTHING);
}

static void write_and_answer(const Step *step, const char *path, Field content) {
  int error = replace_file(path, content);
  keep_outputs |= error != 0;
  answer(step, error, NOTHING);
}

static void write_step(const Step *step) {
  write_and_answer(step, step->operands[0].bytes, step->operands[1]);
}

static void remove_step(const Step *step) {
  if (!keep_outputs) {
    remove_output(step->operands[0].bytes);
  }
  answer(step, 0, NOTHING);
}

static void read_step(const Step *step) {
  const char *path = step->operands[0].bytes;
  for (const Input *input = inputs; input != NULL; input = input->next) {
    if (strcmp(input->path, path) == 0) {
      answer(step, 0, input->content);
      return;
    }
  }
  int descriptor = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);
  if (descriptor < 0) {
    answer(step, errno, NOTHING);
    return;
  }
  Field content;
  int error = read_all(descriptor, &content);
  close(descriptor);
  if (error != 0) {
    free((void *)content.bytes);
    answer(step, error, NOTHING);
    return;
  }
  Input *input = allocate(1, sizeof *input);
  *input = (Input){format("%s", path), content, inputs};
  inputs = input;
  answer(step, 0, content);
}

static void temporary_step(const Step *step) {
  const char *directory = temporary_directory();
  if (directory == NULL) {
    answer(step, errno, NOTHING);
    return;
  }
  char *path = format("%s/%s", directory, step->operands[0].bytes);
  answer(step, 0, text_field(path));
  free(path);
}

// The words of a command are a step's last fields, and its input is the field before them.
static Tool tool_of(const Step *step, size_t first_word) {
  const char **words = (const char **)allocate(step->count, sizeof *words);
  for (size_t i = first_word; i < step->count; i++) {
    words[i - first_word] = step->operands[i].bytes;
  }
  return (Tool){words, step->operands[first_word - 1]};
}

static void run_step(const Step *step) {
  Tool tool = tool_of(step, 2);
  ToolEnd end = run_tool(&tool, step->operands[0].bytes);
  free((void *)tool.words);
  keep_outputs |= end.blameless;
  if (end.write_error != 0) {
    answer(step, 0, text_field(explain_error(end.write_error)));
  } else if (WIFSIGNALED(end.status)) {
    answer_text(step, strsignal(WTERMSIG(end.status)), NOTHING);
  } else {
    answer(step, end.run_error, text_field(end.status == 0 ? "0" : "1"));
  }
}

static void capture_step(const Step *step) {
  Tool tool = tool_of(step, 1);
  Field content = {NULL, 0};
  int error = capture_tool(&tool, &content);
  answer(step, error, content.length > 0 ? content : NOTHING);
  free((void *)content.bytes);
  free((void *)tool.words);
}

// The line that "prepare" has opened, until an emission takes it.
static Line prepared = {-1, -1};

static Line take_prepared(void) {
  Line line = prepared;
  prepared = (Line){-1, -1};
  return line;
}

enum { MOST_WORKER_WORDS = 32 };

typedef struct {
  Service service;
  const char *command[MOST_WORKER_WORDS + 1];
  char *options;
} Worker;

// The caller frees its options.
static void describe_worker(const Step *step, Worker *worker) {
  *worker = (Worker){{"worker", step->home, worker->command, true},
                     {step->operands[0].bytes},
                     format("%s", step->operands[1].bytes)};
  char *rest = NULL;
  for (size_t i = 1; i < MOST_WORKER_WORDS; i++) {
    worker->command[i] = strtok_r(i == 1 ? worker->options : NULL, " ", &rest);
  }
}

static void prepare_step(const Step *step) {
  answer(step, 0, NOTHING);
  Worker worker;
  describe_worker(step, &worker);
  hang_up(take_prepared());
  prepared = dial(&worker.service);
  free(worker.options);
}

typedef struct {
  Step step;
  Line line;
  Message request;
  Message reply;
} Emission;

// The operands of "emit" that come before the worker's request.
enum { EMIT_OUTPUT = 2, EMIT_REQUEST };

static bool grant_cores(int socket, Message *message) {
  int wanted = (int)strtol(message->fields[0].bytes, NULL, DECIMAL);
  free_message(message);
  pthread_mutex_lock(&busy);
  int further = take_cores(wanted - 1, (int)emission_count);
  pthread_mutex_unlock(&busy);
  char *granted = format("%d", 1 + further);
  bool replied =
      send_texts(socket, (const char *[]){granted, NULL}) && receive_message(socket, message);
  free(granted);
  pthread_mutex_lock(&busy);
  return_cores(further);
  pthread_mutex_unlock(&busy);
  return replied;
}

static bool ask_worker(int socket, void *context) {
  Emission *emission = context;
  const Step *step = &emission->step;
  return send_fields(socket, step->operands + EMIT_REQUEST, step->count - EMIT_REQUEST) &&
         receive_message(socket, &emission->reply) &&
         (emission->reply.count != CORES_FIELDS || grant_cores(socket, &emission->reply));
}

static void answer_emission(const Step *step, const Field *reply) {
  if (strcmp(reply[OUTCOME].bytes, OUTCOME_DONE) == 0) {
    write_and_answer(step, step->operands[EMIT_OUTPUT].bytes, reply[OBJECT]);
  } else if (strcmp(reply[OUTCOME].bytes, OUTCOME_NO_MEMORY) == 0) {
    keep_outputs = true;
    answer(step, ENOMEM, NOTHING);
  } else if (strcmp(reply[OUTCOME].bytes, OUTCOME_NO_PROCESS) == 0) {
    keep_outputs = true;
    answer(step, EAGAIN, NOTHING);
  } else {
    answer(step, 0, reply[OUTCOME]);
  }
}

// The result is "lost", or what LLVM had to say against the IR; the error says why there is no
// file.
static void *emit(void *context) {
  Emission *emission = context;
  const Step *step = &emission->step;
  Worker worker;
  describe_worker(step, &worker);
  Line line = emission->line.socket >= 0 ? emission->line : dial(&worker.service);
  bool replied = converse(&worker.service, line, ask_worker, emission);
  free(worker.options);
  pthread_mutex_lock(&busy);
  if (replied && emission->reply.count == REPLY_FIELDS) {
    answer_emission(step, emission->reply.fields);
  } else {
    answer(step, 0, text_field("lost"));
  }
  free_message(&emission->reply);
  free_message(&emission->request);
  free(emission);
  emission_count--;
  pthread_cond_signal(&emission_ended);
  pthread_mutex_unlock(&busy);
  return NULL;
}

// Takes over the step's message, and answers from a thread of its own.
static void emit_step(const Step *step) {
  Emission *emission = allocate(1, sizeof *emission);
  *emission = (Emission){.step = *step, .line = take_prepared(), .request = *step->message};
  *step->message = (Message){0};
  emission_count++;
  pthread_t thread;
  if (pthread_create(&thread, NULL, emit, emission) == 0) {
    pthread_detach(thread);
  } else {
    pthread_mutex_unlock(&busy);
    emit(emission);
    pthread_mutex_lock(&busy);
  }
}

static bool carry_out(const char *name, const Step *step) {
  static const struct {
    const char *name;
    size_t operands;
    void (*action)(const Step *);
  } kinds[] = {
      {"print", 2, print_step},         {"write", 2, write_step},
      {"remove", 1, remove_step},       {"read", 1, read_step},
      {"temporary", 1, temporary_step}, {"run", 3, run_step},
      {"capture", 2, capture_step},     {"emit", 3, emit_step},
      {"progress", 1, progress_step},   {"prepare", 2, prepare_step},
  };
  for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
    if (strcmp(name, kinds[i].name) == 0 && step->count >= kinds[i].operands) {
      kinds[i].action(step);
      return true;
    }
  }
  return false;
}

bool follow_steps(int socket, const char *home, int *status) {
  memset(requested, 0, sizeof requested);
  bool going = true;
  bool finished = false;
  Message message;
  for (size_t number = 0; going && receive_message(socket, &message); number++) {
    going = message.count >= 2;
    if (going) {
      const char *name = message.fields[0].bytes;
      finished = strcmp(name, "exit") == 0;
      pthread_mutex_lock(&busy);
      going = carry_out(
          name, &(Step){socket, home, number, &message, message.fields + 1, message.count - 1});
      pthread_mutex_unlock(&busy);
    }
    if (finished) {
      *status = (int)strtol(message.fields[1].bytes, NULL, DECIMAL);
    }
    free_message(&message);
  }
  pthread_mutex_lock(&busy);
  while (emission_count > 0) {
    pthread_cond_wait(&emission_ended, &busy);
  }
  pthread_mutex_unlock(&busy);
  hang_up(take_prepared());
  clear_progress();
  return finished;
}
