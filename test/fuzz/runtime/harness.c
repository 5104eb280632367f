#include "harness.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "io/quick_input.h"
#include "io/quick_output.h"

// A format may ask for any amount of output. The disk is full after this much.
enum { FILE_LIMIT = 1 << 15, MAX_STATEMENTS = 8 };

static bool quick;
static uint64_t digest;
static int file;

// The linker's --wrap sends the runtime's calls here.
#define ONLY_IF_QUICK(Result, name, parameters, arguments) \
  Result __real_##name parameters;                         \
  Result __wrap_##name parameters { return quick ? __real_##name arguments : 0; }

ONLY_IF_QUICK(size_t, jf_quick_write_integer,
              (char *field, const Edit *edit, const Modes *modes, const Item *item),
              (field, edit, modes, item))
ONLY_IF_QUICK(size_t, jf_quick_write_real,
              (char *field, const Edit *edit, const Modes *modes, const Item *item),
              (field, edit, modes, item))
ONLY_IF_QUICK(bool, jf_quick_read_field,
              (const char *field, size_t width, const Modes *modes, int digits, const Item *item),
              (field, width, modes, digits, item))
ONLY_IF_QUICK(size_t, jf_quick_read_list,
              (JfIoStatement * statement, const Item *first, size_t count),
              (statement, first, count))

__attribute__((no_sanitize("coverage"))) void observe(const void *bytes, size_t count) {
  for (size_t i = 0; i < count; i++) {
    digest = (digest ^ ((const uint8_t *)bytes)[i]) * UINT64_C(0x100000001B3);
  }
}

char *copy_of(Text text) { return memcpy(malloc(text.length), text.start, text.length); }

JfIoStatement *begin(JfIoOperation operation) {
  return _jf_io_begin(operation, JF_IO_HANDLER_IOSTAT, NULL, 0);
}

JfIoStatement *begin_on_unit(JfIoOperation operation) {
  JfIoStatement *statement = begin(operation);
  _jf_io_set_integer(statement, JF_IO_SPECIFIER_UNIT, UNIT);
  return statement;
}

void set_keyword(JfIoStatement *statement, JfIoSpecifier specifier, const char *word) {
  _jf_io_set_text(statement, specifier, word, (ptrdiff_t)strlen(word));
}

int end(JfIoStatement *statement) {
  int status = _jf_io_end(statement);
  observe(&status, sizeof status);
  return status;
}

void set_modes(JfIoStatement *statement, uint8_t choice) {
  static const struct {
    JfIoSpecifier specifier;
    const char *word;
  } modes[] = {{JF_IO_SPECIFIER_BLANK, "zero"}, {JF_IO_SPECIFIER_DECIMAL, "comma"},
               {JF_IO_SPECIFIER_PAD, "no"},     {JF_IO_SPECIFIER_ROUND, "up"},
               {JF_IO_SPECIFIER_SIGN, "plus"},  {JF_IO_SPECIFIER_DELIM, "quote"}};
  for (size_t i = 0; i < JF_COUNT(modes); i++) {
    if (choice >> i & 1) {
      set_keyword(statement, modes[i].specifier, modes[i].word);
    }
  }
}

static void require(bool holds, const char *what) {
  if (!holds) {
    (void)fprintf(stderr, "failed: %s\n", what);
    abort();
  }
}

JfIoStatement *begin_open(Text contents, bool piped) {
  static char path[32];
  int ends[2];
  if (piped) {
    require(pipe(ends) == 0, "making a pipe");
  } else {
    ends[0] = ends[1] = memfd_create("data", 0);
  }
  require(write(ends[1], contents.start, contents.length) == (ssize_t)contents.length, "writing");
  if (piped) {
    close(ends[1]);
  }
  file = ends[0];
  (void)snprintf(path, sizeof path, "/proc/self/fd/%d", file);
  JfIoStatement *statement = begin_on_unit(JF_IO_OPERATION_OPEN);
  set_keyword(statement, JF_IO_SPECIFIER_FILE, path);
  set_keyword(statement, JF_IO_SPECIFIER_ACTION, piped ? "read" : "readwrite");
  return statement;
}

void close_unit(void) {
  static char contents[1 << 14];
  end(begin_on_unit(JF_IO_OPERATION_CLOSE));
  ssize_t count = pread(file, contents, sizeof contents, 0);
  observe(contents, count > 0 ? (size_t)count : 0);
  close(file);
}

void transfer_items(JfIoStatement *statement, Choices choices, Text values) {
  // By type code, from INTEGER_1 on. Strings are as long as the choice says.
  static const uint8_t sizes[] = {1, 2, 4, 8, 16, 1, 2, 4, 8, 4, 8, 16, 16, 8, 16, 32, 32, 3, 12};
  size_t used = 0;
  for (int i = 0; i < ITEMS; i++) {
    size_t row = choices.items[i] % JF_COUNT(sizes);
    size_t count = 1 + choices.items[i] / JF_COUNT(sizes) % 3;
    JfTypeCode type = (JfTypeCode)(JF_TYPE_CODE_INTEGER_1 + row);
    size_t bytes = sizes[row] * (jf_is_character(type) ? choices.items[i] >> 6 : 1);
    char *array = calloc(count, bytes);
    size_t given = jf_min_size(count * bytes, values.length - used);
    memcpy(array, values.start + used, given);
    used += given;
    _jf_io_transfer(statement, array, type, (ptrdiff_t)bytes, (ptrdiff_t)count);
    observe(array, count * bytes);
    free(array);
  }
}

static void read_internal(Choices choices, Text text, Reader *read) {
  bool wide = choices.file >> 2 & 1;
  char *variable = copy_of(text);
  JfIoStatement *statement = begin(JF_IO_OPERATION_READ);
  _jf_io_set_internal(statement, variable,
                      wide ? JF_TYPE_CODE_CHARACTER_4 : JF_TYPE_CODE_CHARACTER_1,
                      (ptrdiff_t)(wide ? text.length / 4 * 4 : text.length));
  set_modes(statement, choices.modes);
  read(statement, choices);
  free(variable);
}

void read_text(Choices choices, Text text, Reader *read) {
  enum { INTERNAL, SEQUENTIAL, STREAM, PIPE };
  int kind = choices.file & 3;
  if (kind == INTERNAL) {
    read_internal(choices, text, read);
    return;
  }
  JfIoStatement *statement = begin_open(text, kind == PIPE);
  set_keyword(statement, JF_IO_SPECIFIER_FORM, "formatted");
  set_keyword(statement, JF_IO_SPECIFIER_ACCESS, kind == STREAM ? "stream" : "sequential");
  set_keyword(statement, JF_IO_SPECIFIER_ENCODING, choices.file >> 2 & 1 ? "utf-8" : "default");
  set_modes(statement, choices.modes);
  require(end(statement) == IO_OK, "OPEN");
  for (int i = 0; i < MAX_STATEMENTS; i++) {
    if (read(begin_on_unit(JF_IO_OPERATION_READ), choices) == IO_END_OF_FILE) {
      break;
    }
    if (i == 1 && choices.file >> 3 & 1) {
      end(begin_on_unit(JF_IO_OPERATION_BACKSPACE));
    }
  }
  if (choices.file >> 4 & 1) {
    statement = begin_on_unit(JF_IO_OPERATION_WRITE);
    _jf_io_set_integer(statement, JF_IO_SPECIFIER_LIST_DIRECTED, 1);
    transfer_items(statement, choices, text);
    end(statement);
  }
  close_unit();
}

int LLVMFuzzerInitialize(int *count, char ***arguments) {
  (void)count;
  (void)arguments;
  (void)signal(SIGXFSZ, SIG_IGN);
  return setrlimit(RLIMIT_FSIZE, &(struct rlimit){FILE_LIMIT, FILE_LIMIT});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Choices choices;
  if (size < sizeof choices) {
    return -1;
  }
  memcpy(&choices, data, sizeof choices);
  uint64_t digests[2];
  for (int pass = 0; pass < 2; pass++) {
    quick = pass == 0;
    digest = 1;
    exercise(choices, (Text){(const char *)data + sizeof choices, size - sizeof choices});
    digests[pass] = digest;
  }
  require(digests[0] == digests[1], "quick and general editing agree");
  return 0;
}
