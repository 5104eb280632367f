package org.jflang.flang1.sema.decl

# A comment after a message gives the constraints and clauses of Fortran 2023 that it enforces.

messages ConstraintMessages "declarations that break the standard's rules, but could be compiled"
forgivable conflict 134 (name: string, one: string, other: string) "'{name}' is {one}, so it must not be {other}"
forgivable outOfPlace 134 (what: string, place: string) "{what} cannot stand {place}"
forgivable usedTooEarly (name: string) "'{name}' is used before it is defined"  # 10.1.11, 10.1.12
forgivable repeated (what: string) "{what} is given twice"  # C735, C743, C783, C801, C873, C1552, 19.2
forgivable notInteroperable (name: string, user: string, reason: string) "'{name}' is {user}, so it must be interoperable with C, but it is {reason}"  # C820, C1521, C1562, C1563, C1806
forgivable labelNotIdentifier (label: string) "the binding label '{label}' is not an identifier of C"  # 8.5.5
forgivable labelShared () "NAME= can be given to only one entity at a time"  # C802, C877, C1520
forgivable assumedLengthFunction (name: string, reason: string) "function '{name}' cannot have '*' for its length, as it is {reason}"  # C727, C728
forgivable assumedSizeOut (name: string, reason: string) "'{name}' is an INTENT(OUT) array of assumed size, so it must not {reason}"  # C836
forgivable pureNeeded (name: string, role: string) "'{name}' is {role} of a pure procedure, so it must be pure too"  # C15100, C15102
forgivable pureFinalizes (name: string, reason: string) "a pure procedure cannot finalize '{name}', as {reason}"  # C1594, C1596, C1597, C15105
forgivable elementalIntent (name: string) "'{name}' is a dummy argument of an elemental procedure, so it needs VALUE or an INTENT"  # C15120
forgivable operandDummy (dummy: string, name: string, generic: string, needed: string) "'{name}' defines {generic}, so its argument '{dummy}' must be {needed}"  # 12.6.4.8.2, 15.4.3.4.2, 15.4.3.4.3
forgivable redefinesIntrinsic (name: string, generic: string) "'{name}' would change what {generic} means for intrinsic types"  # 15.4.3.4.2, 15.4.3.4.3
forgivable privateInNamelist (name: string, group: string) "'{name}' is PRIVATE, so it cannot be in the PUBLIC namelist group '{group}'"
warning unknownCommon (name: string) "there is no COMMON block /{name}/ in this scope"
forgivable indistinct (one: string, other: string, generic: string) "some references to '{generic}' would fit both '{one}' and '{other}'"  # C1514
forgivable unfitForStorage (name: string, statement: string, reason: string) "'{name}' cannot be in {statement}, as its type has {reason}"  # C8110, C8123, C8124
forgivable internalBound (name: string) "'{name}' is an internal procedure, so it cannot be bound to a type"  # C774
