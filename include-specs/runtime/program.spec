package org.jflang.shared.runtime

# A `text` parameter with no length beside it ends in a NUL. `file` and `line` give the statement's
# place in the source; `file` may be null.

enum ProgramOption exported "bits that tell the runtime the main program's defaults" {
  STOP_MESSAGE = 1 "STOP prints Classic Flang's message and names every raised IEEE flag"
  ODD_IS_TRUE = 2 "the runtime stores .TRUE. as -1, and takes odd values as true"
  SWAPPED_IO = 4 "unformatted data has the opposite byte order"
  BIG_ENDIAN_IO = 8 "unformatted data is big-endian"
  LITTLE_ENDIAN_IO = 16 "unformatted data is little-endian"
  DENORMALS_ARE_ZERO = 32 "denormal operands count as zero"
  FLUSH_TO_ZERO = 64 "denormal results become zero"
  TRAP_INVALID = 128 "this exception, like those that follow, raises SIGFPE"
  TRAP_DENORMAL = 256, TRAP_ZERO = 512, TRAP_OVERFLOW = 1024, TRAP_UNDERFLOW = 2048, TRAP_INEXACT = 4096
  BACKTRACE = 8192 "a crash or run-time error prints the call stack"
  SHORT_INFINITY = 16384 "a format writes Inf, even where Infinity fits"
  ERROR_STATUS_2 = 32768 "a run-time error exits with 2, and not with 127"
  CLASSIC_EDITING = 1073741824 "a format edits REAL(16) as Classic Flang does"
  CHOSEN_SUMMARY = 16777216 "STOP names only the raised IEEE flags whose bits follow"
  SUMMARY_INVALID = 33554432, SUMMARY_ZERO = 67108864, SUMMARY_OVERFLOW = 134217728
  SUMMARY_UNDERFLOW = 268435456, SUMMARY_INEXACT = 536870912
}

entry program_arguments "stores the command line; the C `main` of libflangmain calls it"
  (count: i32, values: ptr)
entry program_start "the main program's first action; `options` is a sum of ProgramOption codes"
  (options: i32)
entry program_end noreturn "closes all units and exits with status 0; `main` calls it after MAIN_" ()

enum StopKind exported "the statements that halt a program" { STOP, ERROR_STOP, PAUSE }

entry stop "a StopKind statement with no code; `quiet` is 0 or 1. Only PAUSE returns"
  (kind: StopKind, quiet: i32)
entry stop_number "a StopKind statement with an integer code. Only PAUSE returns"
  (kind: StopKind, quiet: i32, code: i64)
entry stop_text "a StopKind statement with a character code. Only PAUSE returns"
  (kind: StopKind, quiet: i32, code: text, length: size)

entry fail noreturn "reports a run-time error and exits"
  (message: text, file: text, line: i32)

entry allocate heap "heap storage that is never null, even for 0 bytes; fails if there is none"
  (bytes: size, file: text, line: i32) -> ptr
entry try_allocate heap "as `allocate`, but gives null if there is no memory or `bytes` is negative"
  (bytes: size) -> ptr
entry reallocate heap "resizes heap storage (or null), keeping its contents; fails if there is no memory"
  (address: ptr, bytes: size, file: text, line: i32) -> ptr
entry extend heap "heap storage of `bytes` that starts with the first `kept` at `address`: that same block if it has room, or else a new one with some to spare. Frees nothing"
  (address: ptr, kept: size, bytes: size, file: text, line: i32) -> ptr
entry free heap "releases heap storage; null is allowed" (address: ptr)
entry scratch_allocate heap "as `allocate`, for storage that the same call of a procedure releases with `scratch_free`"
  (bytes: size, file: text, line: i32) -> ptr
entry scratch_free heap "releases what `scratch_allocate` gave; null is allowed" (address: ptr)
entry prefer_huge_pages "asks the system for huge pages for most of an array" (address: ptr, bytes: size)

entry hand_over "gives its argument back. Storage goes through it to another variable, so that LLVM keeps the accesses by the two names in order"
  (address: ptr) -> ptr

enum LengthRule exported "when a string of deferred length that is allocated takes the length of a message or record" {
  UNLESS_PADDED = 0 "unless the program gave it a greater one, which older programs count on"
  NEVER "as before Fortran 2023"
  ALWAYS "as in Fortran 2023"
}

entry fit_string "gives an allocatable scalar of deferred length `bytes` bytes and no value, if the rule allows"
  (variable: *Descriptor, type: TypeCode, bytes: size, rule: LengthRule)

enum AllocationError exported "why ALLOCATE or DEALLOCATE failed; the value of STAT=" {
  NOT_ALLOCATED = 1, ALREADY_ALLOCATED, NO_MEMORY
}

entry allocation_message "defines the ERRMSG= variable of a statement that has STAT=, and gives the length of the whole message"
  (error: AllocationError, name: text, variable: ptr, length: size) -> size
entry fail_allocation noreturn "ALLOCATE or DEALLOCATE of `name` failed and has no STAT="
  (error: AllocationError, name: text, file: text, line: i32)

entry fail_subscript noreturn "a subscript is out of range; `dimension` counts from 1"
  (name: text, dimension: i32, subscript: i64, lower: i64, upper: i64, file: text, line: i32)
entry fail_substring noreturn "a substring lies outside its parent, which has `length` characters"
  (name: text, first: i64, last: i64, length: i64, file: text, line: i32)
entry fail_conformance noreturn "two arrays differ in an extent; `dimension` counts from 1"
  (name: text, dimension: i32, extent: i64, otherExtent: i64, file: text, line: i32)
entry fail_unallocated noreturn "an allocatable is used while it is not allocated"
  (name: text, file: text, line: i32)
entry fail_disassociated noreturn "a pointer is used while it is not associated"
  (name: text, file: text, line: i32)
