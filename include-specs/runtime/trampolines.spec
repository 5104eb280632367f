package org.jflang.shared.runtime

entry trampoline_make "a procedure that calls `function` with `chain` in the static chain register"
  (function: ptr, chain: ptr) -> ptr
entry trampoline_free "returns a trampoline to the pool" (trampoline: ptr)
