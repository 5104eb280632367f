// The input's first line is a format. The rest is both the values to write and the text to read.
#include <stdlib.h>

#include "harness.h"

enum { RECORD_BYTES = 300 };

static Text format;

static void set_format(JfIoStatement *statement) {
  _jf_io_set_text(statement, JF_IO_SPECIFIER_FMT, format.start, (ptrdiff_t)format.length);
}

static int transfer(JfIoStatement *statement, Choices choices, Text values) {
  set_format(statement);
  if (choices.modes >> 6 & 1) {
    set_keyword(statement, JF_IO_SPECIFIER_ADVANCE, "no");
  }
  transfer_items(statement, choices, values);
  return end(statement);
}

static int read_items(JfIoStatement *statement, Choices choices) {
  return transfer(statement, choices, JF_TEXT(""));
}

static void write_internal(Choices choices, Text values) {
  enum { RECORDS = 4 };
  JfDescriptor *records = malloc(sizeof *records + sizeof records->dims[0]);
  *records = (JfDescriptor){
      .base = calloc(RECORDS, RECORD_BYTES),
      .element_bytes = RECORD_BYTES,
      .rank = 1,
      .type = choices.file >> 2 & 1 ? JF_TYPE_CODE_CHARACTER_4 : JF_TYPE_CODE_CHARACTER_1};
  records->dims[0] = (JfDimension){.lower = 1, .extent = RECORDS, .stride = RECORD_BYTES};
  JfIoStatement *statement = begin(JF_IO_OPERATION_WRITE);
  _jf_io_set_internal_array(statement, records);
  set_modes(statement, choices.modes);
  transfer(statement, choices, values);
  observe(records->base, (size_t)RECORDS * RECORD_BYTES);
  free(records->base);
  free(records);
}

// Without RECL=, I2000000000 would rightly take 2 GB.
static void write_external(Choices choices, Text values) {
  bool direct = choices.file >> 5 & 1;
  JfIoStatement *statement = begin_open(JF_TEXT(""), false);
  set_keyword(statement, JF_IO_SPECIFIER_FORM, "formatted");
  set_keyword(statement, JF_IO_SPECIFIER_ACCESS, direct ? "direct" : "sequential");
  set_keyword(statement, JF_IO_SPECIFIER_ENCODING, choices.file >> 2 & 1 ? "utf-8" : "default");
  _jf_io_set_integer(statement, JF_IO_SPECIFIER_RECL, direct ? RECORD_BYTES : 20000);
  set_modes(statement, choices.modes);
  end(statement);
  for (int i = 0; i < 3; i++) {
    statement = begin_on_unit(i < 2 ? JF_IO_OPERATION_WRITE : JF_IO_OPERATION_READ);
    if (direct) {
      _jf_io_set_integer(statement, JF_IO_SPECIFIER_REC, 2 - i % 2);
    }
    transfer(statement, choices, values);
  }
  close_unit();
}

void exercise(Choices choices, Text input) {
  const char *line_end = memchr(input.start, '\n', input.length);
  size_t length = line_end != NULL ? (size_t)(line_end - input.start) : input.length;
  char *text = copy_of((Text){input.start, length});
  format = (Text){text, length};
  size_t used = length + (line_end != NULL);
  Text rest = {input.start + used, input.length - used};
  if (choices.file & 3) {
    write_external(choices, rest);
  } else {
    write_internal(choices, rest);
  }
  read_text(choices, rest, read_items);
  free(text);
}
