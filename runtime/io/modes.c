#include "io/modes.h"

#include <string.h>

#include "io/statement.h"
#include "program/text.h"

enum { MAX_KEYWORDS = 6 };

typedef struct {
  const char *name;
  const char *words[MAX_KEYWORDS];
} Keywords;

#define KEYWORDS(name, ...) [JF_IO_SPECIFIER_##name] = {#name, {__VA_ARGS__}}

static const Keywords keywords[] = {
    KEYWORDS(ACCESS, "SEQUENTIAL", "DIRECT", "STREAM", "APPEND"),
    KEYWORDS(ACTION, "READWRITE", "READ", "WRITE"),
    KEYWORDS(ADVANCE, "NO", "YES"),
    KEYWORDS(ASYNCHRONOUS, "NO", "YES"),
    KEYWORDS(BLANK, "NULL", "ZERO"),
    KEYWORDS(CARRIAGECONTROL, "LIST", "FORTRAN", "NONE"),
    KEYWORDS(CONVERT, "NATIVE", "SWAP", "BIG_ENDIAN", "LITTLE_ENDIAN"),
    KEYWORDS(DECIMAL, "POINT", "COMMA"),
    KEYWORDS(DELIM, "NONE", "APOSTROPHE", "QUOTE"),
    KEYWORDS(DISPOSE, "KEEP", "DELETE", "SAVE"),
    KEYWORDS(ENCODING, "DEFAULT", "UTF-8"),
    KEYWORDS(FORM, "FORMATTED", "UNFORMATTED", "BINARY"),
    KEYWORDS(LEADING_ZERO, "PROCESSOR_DEFINED", "PRINT", "SUPPRESS"),
    KEYWORDS(PAD, "NO", "YES"),
    KEYWORDS(POSITION, "ASIS", "REWIND", "APPEND"),
    KEYWORDS(ROUND, "PROCESSOR_DEFINED", "NEAREST", "COMPATIBLE", "UP", "DOWN", "ZERO"),
    KEYWORDS(SIGN, "PROCESSOR_DEFINED", "PLUS", "SUPPRESS"),
    KEYWORDS(STATUS, "UNKNOWN", "OLD", "NEW", "REPLACE", "SCRATCH"),
};

const char *jf_specifier_name(JfIoSpecifier specifier) { return keywords[specifier].name; }

const char *jf_keyword(JfIoSpecifier specifier, int value) {
  return keywords[specifier].words[value];
}

static void choose_among(JfIoStatement *statement, JfIoSpecifier specifier, const Keywords *choices,
                         uint8_t *value) {
  if (!jf_given(statement, specifier)) {
    return;
  }
  Text given = statement->values[specifier].text;
  size_t length = jf_trimmed_length(given.start, given.length);
  for (int i = 0; i < MAX_KEYWORDS && choices->words[i] != NULL; i++) {
    if (jf_spells(given.start, length, choices->words[i], strlen(choices->words[i]))) {
      *value = (uint8_t)i;
      return;
    }
  }
  jf_io_fail(statement, IO_BAD_SPECIFIER, "'%.*s' is not a value of %s=", (int)length, given.start,
             jf_specifier_name(specifier));
}

void jf_choose(JfIoStatement *statement, JfIoSpecifier specifier, uint8_t *value) {
  choose_among(statement, specifier, &keywords[specifier], value);
}

void jf_choose_disposal(JfIoStatement *statement, uint8_t *value) {
  choose_among(statement, JF_IO_SPECIFIER_STATUS, &keywords[JF_IO_SPECIFIER_DISPOSE], value);
}

void jf_choose_modes(JfIoStatement *statement, Modes *modes) {
  jf_choose(statement, JF_IO_SPECIFIER_BLANK, &modes->blank);
  jf_choose(statement, JF_IO_SPECIFIER_DECIMAL, &modes->decimal);
  jf_choose(statement, JF_IO_SPECIFIER_DELIM, &modes->delim);
  modes->delim_given |= jf_given(statement, JF_IO_SPECIFIER_DELIM);
  jf_choose(statement, JF_IO_SPECIFIER_PAD, &modes->pad);
  jf_choose(statement, JF_IO_SPECIFIER_ROUND, &modes->round);
  jf_choose(statement, JF_IO_SPECIFIER_SIGN, &modes->sign);
  jf_choose(statement, JF_IO_SPECIFIER_LEADING_ZERO, &modes->leading_zero);
}
