package org.jflang.flang1.sema.expr

messages AdviceMessages "valid code that is likely a mistake"
advice unusedVariable (name: string) "'{name}' is never used"
advice unusedDummyArgument (name: string) "dummy argument '{name}' is never used"
advice unusedLabel (label: string) "label {label} is never used"
advice uninitialized (name: string) "'{name}' is used, but never given a value"
advice resultNotSet (name: string) "'{name}' goes back to the caller, but is never given a value"
advice conversion (given: string, wanted: string) "converting {given} to {wanted} may change the value"
advice characterTruncation (given: long, length: long) "this string of {given} characters is cut to {length}"
advice keptLength (name: string) "'{name}' keeps a greater length that it has been given, though Fortran 2023 shortens it; -std=f2023 or -std=f2018 chooses"

messages ExternalMessages "references to an external procedure that the same file defines"
warning argumentMismatch (problem: string) "this reference does not fit the definition: {problem}"
warning resultMismatch (name: string, used: string, defined: string) "'{name}' is used here as {used}, but defined as {defined}"
warning interfaceNeeded (name: string, reason: string) "'{name}' needs an explicit interface here, as {reason}"
