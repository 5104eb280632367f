package org.jflang.flang1.tables

extend Ast

node IO : stmt "an input or output statement" {
  operation: IoOperation
  specifiers: Astli "IO_VALUE, IO_RESULT, INTERNAL_FILE, ASSIGNED_FORMAT, FORMAT_VALUES, NAMELIST_GROUP and DEFINED_IO"
  items: Astli "expressions and IMPLIED_DO"
  status: expr? "IOSTAT="
  onError: Sym? "ERR="
  onEnd: Sym? "END="
  onEndOfRecord: Sym? "EOR="
}

node IO_VALUE : part shared "a specifier that tells the statement something" {
  specifier: IoSpecifier
  value: expr "an integer or a string; a format may be any storage that holds its text"
}
node IO_RESULT : part shared "a specifier that the statement defines" { specifier: IoSpecifier, variable: expr }
node INTERNAL_FILE : part shared "a unit in memory" { variable: expr, bytes: expr? "in ENCODE and DECODE, whose variable has any type" }
node ASSIGNED_FORMAT : part shared "a format that ASSIGN chose" { selector: expr, cases: Astli "a SWITCH_CASE for each FORMAT that is ever assigned" }
node NAMELIST_GROUP : part shared "NML=" { group: Sym }
node FORMAT_VALUES : part shared "the variable expressions of the format, which are evaluated again for each item" { values: Astli }
node DEFINED_IO : part shared "the user's procedure for the items and components of one type" {
  derived: Sym
  procedure: Sym "a procedure or a binding"
  byComponents: bool "whether an item that meets no DT in its format may go by its components"
}
