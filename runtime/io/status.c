#include "io/status.h"

#include <string.h>

#include "core/runtime.h"

const char *jf_status_text(int status) {
  static const struct {
    int status;
    const char *text;
  } texts[] = {
      {IO_END_OF_RECORD, "end of record"},
      {IO_END_OF_FILE, "end of file"},
      {IO_BAD_SPECIFIER, "a specifier has a bad value"},
      {IO_SPECIFIERS_CLASH, "specifiers contradict each other"},
      {IO_RECL_MISSING, "RECL= is missing"},
      {IO_READ_ONLY, "the file is open for reading only"},
      {IO_SCRATCH_KEPT, "a scratch file cannot be kept"},
      {IO_SCRATCH_NAMED, "a scratch file cannot have a name"},
      {IO_FILE_IN_USE, "the file is open on another unit"},
      {IO_FILE_EXISTS, "the file already exists"},
      {IO_FILE_MISSING, "the file does not exist"},
      {IO_BAD_FILE_NAME, "bad file name"},
      {IO_BAD_UNIT, "bad unit number"},
      {IO_RECL_NOT_ALLOWED, "RECL= is not allowed"},
      {IO_WRITE_ONLY, "the file is open for writing only"},
      {IO_WRONG_FORM, "formatted and unformatted I/O are mixed"},
      {IO_RECORD_OVERRUN, "the transfer passes the end of the record"},
      {IO_INTERNAL_OVERRUN, "the output passes the end of the internal file"},
      {IO_FORMAT_SYNTAX, "the format has an unknown descriptor"},
      {IO_FORMAT_PARENTHESES, "the format lacks a parenthesis"},
      {IO_FORMAT_SCALE, "the format has a bad scale factor"},
      {IO_FORMAT_STRING, "the format has a bad string"},
      {IO_FORMAT_NUMBER, "the format has a bad or missing number"},
      {IO_BAD_INPUT, "the input cannot be converted"},
      {IO_NAMELIST_SYNTAX, "the namelist input is malformed"},
      {IO_BAD_EDIT, "an edit descriptor cannot be used here"},
      {IO_WRONG_EDIT, "an edit descriptor does not suit its item"},
      {IO_NAMELIST_NAME, "a name is not in the namelist group"},
      {IO_WRONG_ACCESS, "the file's access method does not allow this"},
      {IO_FORMAT_DEPTH, "the format is nested too deeply"},
      {IO_NAMELIST_SUBSCRIPT, "the namelist input has a bad subscript"},
      {IO_NO_DATA_EDIT, "the format has no descriptor for an item"},
      {IO_NAMELIST_TOO_MANY, "the namelist input has too many values"},
      {IO_NO_SUCH_RECORD, "the record does not exist"},
      {IO_BAD_ASYNCHRONOUS, "asynchronous I/O is misused"},
      {IO_POS_NOT_STREAM, "POS= needs stream access"},
      {IO_BAD_POS, "POS= is less than 1"},
      {IO_NEWUNIT_WITHOUT_FILE, "NEWUNIT= needs a file"},
      {IO_UNIT_BUSY, "another statement is in progress on the unit"},
      {IO_CORRUPT_RECORD, "an unformatted record is damaged"},
      {IO_INQUIRE_INTERNAL_UNIT, "INQUIRE names an internal file"},
      {IO_AFTER_ENDFILE, "a WRITE follows ENDFILE"},
  };
  for (size_t i = 0; i < JF_COUNT(texts); i++) {
    if (texts[i].status == status) {
      return texts[i].text;
    }
  }
  return strerror(status);
}
