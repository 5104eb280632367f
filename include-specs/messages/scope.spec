package org.jflang.flang1.sema.scope

# A comment after a message gives the constraints and clauses of Fortran 2023 that it enforces.

messages ScopeMessages "looking names up"
error undeclared 38 (name: string) "'{name}' has not been declared, and has no implicit type"  # C875, 8.7
error ambiguous (name: string, one: string, other: string) "'{name}' is ambiguous: modules '{one}' and '{other}' each have an entity that is known here by that name"  # 14.2.2
