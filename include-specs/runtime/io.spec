package org.jflang.shared.runtime

# Every I/O statement is the same sequence of calls:
#
#   io_begin                                          once
#   io_set_*, io_result, io_namelist_object           in any order
#   io_transfer*, io_failed                           for the item list
#   io_end                                            once, on every path
#
# The unit is looked up and locked at the first transfer, or else in io_end. Whatever is passed by
# address before the item list must stay valid until io_end; descriptors are copied. Statements nest,
# so a function in an item list may do I/O. After an error, transfers do nothing.

enum IoOperation exported "the I/O statements" {
  READ, WRITE, OPEN, CLOSE, INQUIRE, BACKSPACE, REWIND, ENDFILE, FLUSH, WAIT
  IOLENGTH "INQUIRE by output list"
}

enum IoHandler exported "bits for the conditions that a statement handles itself" {
  ERR = 1, END = 2, EOR = 4
  IOSTAT = 8 "handles all three"
}

enum IoOption exported "bits, above those of IoHandler, for how the statement's file was compiled" {
  GNU_LIST_OUTPUT = 16 "list-directed and namelist output has gfortran's layout"
  ERROR_STATUS_2 = 32 "stands in for the ProgramOption, if the main program is not Fortran"
}

enum IoSpecifier exported "keywords of control lists; new ones go at the end" {
  UNIT "absent in READ and WRITE for `*`"
  ACCESS, ACTION, ADVANCE, ASYNCHRONOUS, BLANK, CONVERT, DECIMAL, DELIM, DIRECT, DISPOSE, ENCODING
  EXIST, FILE, FORM, FORMATTED, ID, IOLENGTH, IOMSG, LEADING_ZERO, NAME, NAMED, NEWUNIT, NEXTREC
  NUMBER, OPENED, PAD, PENDING, POS, POSITION, READ, READWRITE, REC, RECL, ROUND, SEQUENTIAL, SIGN
  SIZE, STATUS, STREAM, UNFORMATTED, WRITE, CARRIAGECONTROL
  FMT "the text of a format. With no FMT, NML or LIST_DIRECTED a transfer is unformatted"
  NML "the name of the namelist group"
  LIST_DIRECTED "the format `*`; set with io_set_integer, to 1"
}

entry io_begin "starts a statement; `flags` is a sum of IoHandler and IoOption codes, and `file` ends in a NUL"
  (operation: IoOperation, flags: i32, file: text, line: i32) -> *IoStatement

entry io_set_integer "gives an integer specifier: UNIT, REC, POS, RECL, ID, LIST_DIRECTED"
  (statement: *IoStatement, specifier: IoSpecifier, value: i64)
entry io_set_text "gives a character specifier, such as FMT, FILE or ADVANCE"
  (statement: *IoStatement, specifier: IoSpecifier, value: text, length: size)
entry io_set_format_values "the values of the format's `<>`, which are read whenever format control reaches one"
  (statement: *IoStatement, values: ptr, count: i32)
entry io_set_internal "the unit is a scalar variable of `bytes` bytes; `type` is CHARACTER_1 or _4"
  (statement: *IoStatement, variable: ptr, type: TypeCode, bytes: size)
entry io_set_internal_array "the unit is a character array, with one record in each element"
  (statement: *IoStatement, variable: *const Descriptor)

entry io_set_internal_allocatable "the unit of a WRITE is an allocatable scalar of deferred length, which is fitted to the record"
  (statement: *IoStatement, variable: *Descriptor, type: TypeCode)
entry io_result_allocatable "IOMSG= is an allocatable of deferred length, which is fitted to the message"
  (statement: *IoStatement, variable: *Descriptor)
entry io_set_length_rule "for those two; without this call it is UNLESS_PADDED" (statement: *IoStatement, rule: LengthRule)
entry io_result "names a variable for io_end to define: IOMSG, SIZE, NEWUNIT, ID, IOLENGTH, or an answer of INQUIRE"
  (statement: *IoStatement, specifier: IoSpecifier, variable: ptr, type: TypeCode, bytes: size)

entry io_namelist_object "adds a group object (`parent` 0), or a component of a DERIVED one as it lies in the parent's first element; gives the number by which components name it"
  (statement: *IoStatement, parent: i32, name: text, length: size, object: *const Descriptor) -> i32
entry io_namelist_inherited "says that the component added last is the parent component, whose own components may be named without it"
  (statement: *IoStatement)
entry io_namelist_indirect "says that the component added last lies elsewhere, and that its address is kept at `slot` in the parent's first element"
  (statement: *IoStatement, parent: i32, slot: ptr)

entry io_transfer "reads or writes `count` contiguous elements of an intrinsic type; a scalar has count 1"
  (statement: *IoStatement, address: ptr, type: TypeCode, elementBytes: size, count: size)
entry io_transfer_array "reads or writes an array of intrinsic type, in array element order"
  (statement: *IoStatement, array: *const Descriptor)
entry io_transfer_derived "reads or writes objects of derived type by their components; the descriptor has an addendum"
  (statement: *IoStatement, objects: *const Descriptor)
entry io_failed "1 if the statement has met an error, an end of file or an end of record, else 0"
  (statement: *IoStatement) -> i32

entry io_end "ends a statement and gives IOSTAT: 0, -1 at end of file, -2 at end of record, or a positive error"
  (statement: *IoStatement) -> i32

# A procedure for defined I/O gets `object` as its first argument: a scalar's descriptor with its
# addendum if `polymorphic` is 1, or else its address. Its integers have `integerBytes` bytes.

entry io_transfer_defined "calls a procedure for one item; gives 0 instead if the format has no DT for it, so that its components must be transferred"
  (statement: *IoStatement, procedure: ptr, object: ptr, polymorphic: i32, integerBytes: i32) -> i32
entry io_namelist_defined "gives a procedure to the namelist object added last, whose first element is `object`"
  (statement: *IoStatement, procedure: ptr, object: ptr, polymorphic: i32, integerBytes: i32)
entry io_fail_undefined "fails the statement, for an item that needs DT and has another descriptor"
  (statement: *IoStatement)
