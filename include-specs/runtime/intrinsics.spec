package org.jflang.shared.runtime

# Strings come with their length in characters, and `kind` is 1 or 4. Positions count from 1, and 0 is none.

entry string_trimmed_length pure "LEN_TRIM" (string: ptr, length: size, kind: i32) -> size
entry string_leading_blanks pure "how many blanks it starts with" (string: ptr, length: size, kind: i32) -> size
entry string_find_marked pure "SCAN or VERIFY of default characters, given a table of 256 bytes that are not 0 for the codes sought"
  (string: ptr, length: size, table: ptr, back: i32) -> size
entry string_index pure "INDEX"
  (string: ptr, length: size, sought: ptr, soughtLength: size, back: i32, kind: i32) -> size
entry string_scan pure "SCAN"
  (string: ptr, length: size, set: ptr, setLength: size, back: i32, kind: i32) -> size
entry string_verify pure "VERIFY"
  (string: ptr, length: size, set: ptr, setLength: size, back: i32, kind: i32) -> size
entry string_adjust "ADJUSTL, or ADJUSTR if `right` is not 0; the two strings do not overlap"
  (result: ptr, string: ptr, length: size, right: i32, kind: i32)
entry selected_char_kind pure "SELECTED_CHAR_KIND" (name: text, length: size) -> i32

enum AngleFunction exported "trigonometry with angles in another unit than radians" {
  SIN, COS, TAN, COTAN, ASIN, ACOS, ATAN2
}

entry angle_double pure "an AngleFunction, given the size of a half turn; only ATAN2 reads `x`"
  (function: AngleFunction, argument: f64, x: f64, halfTurn: i32) -> f64
entry angle_single pure "the same for kind 4"
  (function: AngleFunction, argument: f32, x: f32, halfTurn: i32) -> f32
entry angle_quad pure "the same for kinds 10 and 16"
  (function: AngleFunction, argument: f128, x: f128, halfTurn: i32) -> f128
entry erfc_scaled_double pure "ERFC_SCALED" (x: f64) -> f64
entry erfc_scaled_quad pure "the same for kinds 10 and 16" (x: f128) -> f128
entry bessel_range_double "stores BESSEL_JN, or BESSEL_YN, of so many orders from `first` on"
  (result: ptr, first: i32, count: size, x: f64, secondKind: i32)
entry bessel_range_quad "the same for kinds 10 and 16"
  (result: ptr, first: i32, count: size, x: f128, secondKind: i32)

enum ProductNumbers exported "what the elements of a matrix are" { INTEGER, REAL, COMPLEX }

entry matmul "adds the product of two real matrices of kind 4 or 8 to a contiguous one; steps are in bytes"
  (result: ptr, left: ptr, leftDown: size, leftAcross: size, right: ptr, rightDown: size, rightAcross: size, rows: size, inner: size, columns: size, kind: i32)
entry matmul_of "the same for integer, real or complex ones; `kind` is 4 or 8, and a vector is one row or column"
  (result: ptr, left: ptr, leftDown: size, leftAcross: size, right: ptr, rightDown: size, rightAcross: size, rows: size, inner: size, columns: size, kind: i32, numbers: ProductNumbers)

entry matmul_by_blas "stores such a product, real or complex, by a BLAS routine; gives 0 if that cannot take the operands"
  (gemm: ptr, result: ptr, left: ptr, leftDown: size, leftAcross: size, right: ptr, rightDown: size, rightAcross: size, rows: size, inner: size, columns: size, kind: i32, elementBytes: size) -> size

enum RandomSeed exported "the size of a seed" { BYTES = 32 }

entry random_number "fills adjacent reals of a kind" (harvest: ptr, count: size, kind: i32)
entry random_bits "fills adjacent UNSIGNED values of a kind" (harvest: ptr, count: size, kind: i32)
entry random_single "one real of kind 4" () -> f32
entry random_double "one of kind 8" () -> f64
entry random_put "seeds the generator from RandomSeed.BYTES bytes" (seed: ptr)
entry random_get "stores the generator's state likewise" (seed: ptr)
entry random_restart "RANDOM_INIT, and RANDOM_SEED with no argument" (repeatable: i32, imageDistinct: i32)

entry clock_nanoseconds "a clock that never goes back" () -> i64
entry cpu_seconds "the processor time that the program has used" () -> f64
entry date_and_time "stores 8 32-bit values, and the 23 characters of DATE, TIME and ZONE"
  (values: ptr, characters: ptr)

entry command_argument_count "COMMAND_ARGUMENT_COUNT" () -> i32
entry get_command "fills a variable, which may be null with length 0; gives the full length, or -1 if there is no such text"
  (variable: ptr, length: size) -> size
entry get_command_argument "as `get_command`" (variable: ptr, length: size, number: i64) -> size
entry get_environment_variable "as `get_command`"
  (variable: ptr, length: size, name: text, nameLength: size, trimName: i32) -> size

enum CommandStatus exported "the value of CMDSTAT=" { NOT_STARTED = 1, INVALID = 3 }

entry execute_command_line "gives 0 or a CommandStatus; stores a 32-bit exit status if it has waited"
  (command: text, length: size, wait: i32, exitStatus: ptr) -> i32

entry abort noreturn "ABORT" ()
entry exit noreturn "EXIT" (status: i32)
entry flush_unit "the FLUSH subroutine" (unit: i32)
entry flush_all "the FLUSH subroutine with no argument" ()
