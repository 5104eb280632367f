// The call stack, with Fortran's names. The addr2line of binutils reads the debug information.
#include <dlfcn.h>
#include <execinfo.h>
#include <fcntl.h>
#include <link.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "program/program.h"

enum { MOST_FRAMES = 64, LINE_BYTES = 4096, ADDRESS_BYTES = 24 };

typedef struct {
  const char *object;  // the executable or library
  const char *symbol;  // the name that the dynamic linker knows, or ""
  char address[ADDRESS_BYTES];
} Frame;

typedef struct {
  int printed;
  bool finished;
} Listing;

static bool starts_with(const char *text, const char *start) {
  return strncmp(text, start, strlen(start)) == 0;
}

// Prints _JF4grid4step as grid::step, and step_ as step.
static void print_name(const char *symbol) {
  if (strcmp(symbol, "MAIN_") == 0) {
    (void)fputs("the main program", stderr);
    return;
  }
  if (!starts_with(symbol, "_JF")) {
    size_t length = strlen(symbol);
    (void)fwrite(symbol, 1, length - (length > 1 && symbol[length - 1] == '_'), stderr);
    return;
  }
  const char *separator = "";
  char *part = NULL;
  for (size_t length = strtoul(symbol + strlen("_JF"), &part, 10);
       length > 0 && length <= strlen(part); length = strtoul(part + length, &part, 10)) {
    (void)fprintf(stderr, "%s%.*s", separator, (int)length, part);
    separator = "::";
  }
}

// `place` is file:line, or starts with ? or ends with ? if it is not known.
static void print_call(Listing *listing, const Frame *frame, const char *symbol,
                       const char *place) {
  if (listing->finished) {
    return;
  }
  (void)fprintf(stderr, "  #%d ", listing->printed++);
  print_name(*symbol == '\0' || *symbol == '?' ? frame->address : symbol);
  if (place[0] != '?' && place[strlen(place) - 1] != '?') {
    (void)fprintf(stderr, " at %s\n", place);
  } else {
    (void)fprintf(stderr, " in %s\n", frame->object);
  }
  listing->finished = strcmp(symbol, "MAIN_") == 0 || strcmp(symbol, "main") == 0;
}

static FILE *start_addr2line(Frame *frames, int count, pid_t *child) {
  enum { LEADING_WORDS = 3 };
  char *words[LEADING_WORDS + MOST_FRAMES + 1] = {"addr2line", "-afie", (char *)frames->object};
  for (int i = 0; i < count; i++) {
    words[LEADING_WORDS + i] = frames[i].address;
  }
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) {
    return NULL;
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  int failure = posix_spawnp(child, words[0], &actions, NULL, words, environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (failure != 0) {
    close(ends[0]);
    return NULL;
  }
  return fdopen(ends[0], "r");
}

static void end_before(char *text, const char *mark) {
  char *found = strstr(text, mark);
  if (found != NULL) {
    *found = '\0';
  }
}

static bool read_line(FILE *answers, char *line) {
  if (feof(answers) || ferror(answers) || fgets(line, LINE_BYTES, answers) == NULL) {
    return false;
  }
  end_before(line, "\n");
  end_before(line, " (discriminator");
  return line[0] != '\0';
}

// For frames of one object. After each address come a name and a place for each inlined call.
static void print_frames(Listing *listing, Frame *frames, int count) {
  int answered = 0;
  pid_t child = 0;
  FILE *answers = start_addr2line(frames, count, &child);
  if (answers != NULL) {
    char name[LINE_BYTES];
    char place[LINE_BYTES];
    while (read_line(answers, name)) {
      if (starts_with(name, "0x") && answered < count) {
        answered++;
      } else if (answered > 0 && read_line(answers, place)) {
        print_call(listing, &frames[answered - 1], name, place);
      }
    }
    (void)fclose(answers);
    waitpid(child, NULL, 0);
  }
  for (int i = answered; i < count; i++) {
    print_call(listing, &frames[i], frames[i].symbol, "?");
  }
}

static Frame locate(const char *code, const char *executable) {
  Frame frame = {.object = executable, .symbol = ""};
  Dl_info info;
  struct link_map *map = NULL;
  uintptr_t address = (uintptr_t)code;
  if (dladdr1(code, &info, (void **)&map, RTLD_DL_LINKMAP) != 0) {
    address -= map->l_addr;
    frame.object = map->l_name[0] == '\0' ? executable : map->l_name;
    frame.symbol = info.dli_sname == NULL ? "" : info.dli_sname;
  }
  (void)snprintf(frame.address, sizeof frame.address, "%#zx", (size_t)address);
  return frame;
}

// The shared runtime's own calls tell the user nothing, until they lead back to the program.
static int first_of_interest(const Frame *frames, int count, const char *executable) {
  int first = 0;
  while (first < count && frames[first].object != executable &&
         frames[first].object == frames[0].object) {
    first++;
  }
  return first;
}

void jf_print_backtrace(bool in_signal_handler) {
  char executable[LINE_BYTES] = "";
  if (readlink("/proc/self/exe", executable, sizeof executable - 1) < 0) {
    executable[0] = '\0';
  }
  void *returns[MOST_FRAMES];
  Frame frames[MOST_FRAMES];
  int count = backtrace(returns, MOST_FRAMES);
  // Above a crash lie this function, the handler, and the system's return from the handler.
  int crash = in_signal_handler ? 3 : -1;
  for (int i = 0; i < count; i++) {
    // A return address may already belong to the next line.
    frames[i] = locate((char *)returns[i] - (i != crash), executable);
  }
  (void)fputs("Backtrace:\n", stderr);
  Listing listing = {0};
  int first = in_signal_handler ? crash : first_of_interest(frames, count, executable);
  while (first < count && !listing.finished) {
    int end = first + 1;
    while (end < count && frames[end].object == frames[first].object) {
      end++;
    }
    print_frames(&listing, frames + first, end - first);
    first = end;
  }
}
