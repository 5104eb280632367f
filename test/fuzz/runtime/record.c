// The input is an unformatted sequential file. Its last bytes also choose the statements.
#include "harness.h"

enum { STATEMENTS = 12 };

static void run_statement(uint8_t choice, Choices choices, Text input) {
  static const JfIoOperation operations[] = {JF_IO_OPERATION_READ,      JF_IO_OPERATION_READ,
                                             JF_IO_OPERATION_READ,      JF_IO_OPERATION_BACKSPACE,
                                             JF_IO_OPERATION_BACKSPACE, JF_IO_OPERATION_BACKSPACE,
                                             JF_IO_OPERATION_REWIND,    JF_IO_OPERATION_WRITE,
                                             JF_IO_OPERATION_ENDFILE,   JF_IO_OPERATION_FLUSH};
  JfIoOperation operation = operations[choice % 16 % JF_COUNT(operations)];
  JfIoStatement *statement = begin_on_unit(operation);
  if ((operation == JF_IO_OPERATION_READ || operation == JF_IO_OPERATION_WRITE) && choice < 128) {
    transfer_items(statement, choices, input);
  }
  end(statement);
}

void exercise(Choices choices, Text input) {
  JfIoStatement *statement = begin_open(input, (choices.file & 3) == 3);
  set_keyword(statement, JF_IO_SPECIFIER_FORM, "unformatted");
  set_keyword(statement, JF_IO_SPECIFIER_CONVERT,
              choices.modes & 1 ? "big_endian" : "little_endian");
  set_keyword(statement, JF_IO_SPECIFIER_POSITION, choices.modes & 2 ? "append" : "asis");
  if (choices.modes & 4) {
    _jf_io_set_integer(statement, JF_IO_SPECIFIER_RECL, 1 + (choices.modes >> 3));
  }
  end(statement);
  for (size_t i = 1; i <= STATEMENTS && i <= input.length; i++) {
    run_statement((uint8_t)input.start[input.length - i], choices, input);
  }
  close_unit();
}
