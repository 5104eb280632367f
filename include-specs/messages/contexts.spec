package org.jflang.flang1.sema.stmt

# A comment after a message gives the constraints and clauses of Fortran 2023 that it enforces.

messages ContextMessages "what a pure procedure, FORALL, DO CONCURRENT or CRITICAL may not hold"
forgivable notAllowedHere (what: string, place: string) "{what} is not allowed in {place}"  # C1119, C1141, C1145, C1146, C15109, C1602, 11.1.7.5
forgivable impureCall (name: string, place: string) "this statement may call '{name}', which is not pure, in {place}"  # C1040, C1143, C15105
forgivable polymorphicDeallocation (name: string, place: string) "{place} cannot deallocate the polymorphic '{name}', whose final subroutine may be impure"  # C1144, C15106
warning impliedPolymorphicDeallocation (name: string) "a pure procedure should not deallocate a polymorphic object, as it may do here with '{name}'"  # C15106
