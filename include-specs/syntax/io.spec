package org.jflang.flang1.tables

extend Syn

enum SynIoVerb "input and output statements" {
  READ "also ACCEPT", WRITE "also PRINT and TYPE", OPEN, CLOSE, INQUIRE, BACKSPACE, ENDFILE, REWIND, FLUSH, WAIT,
  ENCODE "with the specifiers `count`, `fmt` and `unit`", DECODE "likewise"
}

# Every specifier has its keyword: the parser supplies `unit` and `fmt` where the source leaves them out, and
# `unit=*` for PRINT and the short READ. A `fmt` that is a NAME may be a namelist group. The value is a LABEL for
# `err`, `end`, `eor` and a labelled `fmt`. READONLY and other bare words have the value `.true.`. Which keywords
# a verb takes is left to the checker.
node IO : executable "an input or output statement" { verb: SynIoVerb, specifiers: [KEYWORD], items: [argument] "expr or IMPLIED_DO" }

node FORMAT : specification executable "FORMAT; always inside a LABELED" {
  text: string "for the runtime: in parentheses, upper case, no blanks, commas between all items, every string in apostrophes with no escapes, `<>` for each variable expression"
  variables: [expr] "the variable format expressions, in the order of the text"
}
