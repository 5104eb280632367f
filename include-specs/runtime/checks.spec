package org.jflang.shared.runtime

# What code under -fcheck= calls. docs/checks.md explains the methods.

enum Mark exported "masks for the kinds of data, each with its own bit pattern for what was never set" {
  BYTE = 1, SHORT = 2, INTEGER = 4 "of four bytes, and no real", REAL = 8 "of four bytes"
  WIDE = 16 "of eight bytes or more", TEXT = 32 "default characters"
}

enum MarkPattern exported "the bit patterns" {
  WORD = 2147075491 "repeated, or cut to its low bytes. As a real of kind 4 or 8 it is a quiet NaN"
  TEXT_BYTE = 248 "with any two low bits; UTF-8 has no such bytes"
}

entry marks_start "the main program is checked" ()
entry marks_mixed heap "code has run that knows nothing of marks" ()
entry mark heap "fills storage with a mark" (address: ptr, bytes: size, mark: Mark)
entry marks_distrust heap "the program may hold these marks as values" (marks: i32)
entry marks_note heap "distrusts a mark if storage holds it" (address: ptr, bytes: size, mark: Mark)
entry mark_found heap "reports the use of a value that equals a mark, if that is trusted. `element` is its address if it lies in an array"
  (mark: Mark, element: ptr, name: text, file: text, line: i32)
entry marks_check heap "reports the use of a string that holds a mark or, if `wholly` is 1, nothing else"
  (address: ptr, bytes: size, mark: Mark, wholly: i32, name: text, file: text, line: i32)
entry fail_absent noreturn "an optional dummy is used that is not present" (name: text, file: text, line: i32)
entry fail_undefined_pointer noreturn "a pointer is used that was never associated or nullified"
  (name: text, file: text, line: i32)

entry target_watch heap "a pointer now leads to this address, which may be null" (address: ptr)
entry target_check heap "the same, but reports a target that has been freed"
  (address: ptr, name: text, file: text, line: i32)

layout Call "a call in progress, in the caller's frame" {
  signature: text "lines for the result and each argument"
  file: text
  line: size
  bytes: [size] "how much storage the result and each argument have; negative if that is not known"
}

layout Mailbox "the thread-local `_jf_mailbox`, which a caller fills and the callee empties" {
  callee: ptr "null unless a call waits for its answer"
  call: *const Call "null if there is nothing to compare"
}

entry call_compare heap "reports a call that does not agree with the procedure's signature"
  (call: *const Call, name: text, signature: text)
entry fail_argument_size noreturn "a dummy has more bytes than its argument; position 0 is the result"
  (call: *const Call, position: i32, bytes: size, procedure: text, dummy: text)

enum ArithmeticFault exported "operations that have no integer result" {
  ADD, SUBTRACT, MULTIPLY, DIVIDE, NEGATE, POWER
}

enum FaultHandling exported "what follows such a fault" {
  STOP "a run-time error", SANITIZER "a report by UndefinedBehaviorSanitizer", SANITIZER_STOP "that, and the end"
}

entry arithmetic_fault heap "reports an operation on integers of `bytes` bytes; a POWER only if it does overflow"
  (fault: ArithmeticFault, bytes: i32, left: i64, right: i64, handling: FaultHandling, name: text, file: text, line: i32)
entry conversion_fault heap "reports a real that does not fit an integer of `bytes` bytes"
  (value: f64, bytes: i32, handling: FaultHandling, name: text, file: text, line: i32)

entry sanitize_access "has AddressSanitizer or ThreadSanitizer check a read or, with 1, a write"
  (address: ptr, bytes: size, isWrite: i32)
