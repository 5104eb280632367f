package org.jflang.flang1.sema.decl

# A comment after a message gives the constraints and clauses of Fortran 2023 that it enforces.

messages ConstraintMessages "declarations that break the standard's rules, but could be compiled"
forgivable conflict 134 (name: string, one: string, other: string) "'{name}' is {one}, so it must not be {other}"  # C713, C739, C740, C745, C765, C776, C779, C7100, C844, C849, C850, C858, C862, C870, C871, C872, C8106, C8109, C8110, C8112, C8123, C1406, C1416, C1503, C1507, C1517, C1519, C1553, C1554, C1555, C1561, C1569, C1599, C1801, C1802, C1803, 10.1.11
forgivable outOfPlace 134 (what: string, place: string) "{what} cannot stand {place}"  # C771, C772, C798, C819, C8103, C8121, C1107, C1108, C1403, C1411, C1415, C1506, C1580, C1581, C15117
forgivable usedTooEarly (name: string) "'{name}' is used before it is defined"  # C737, C749, C7116, C887, C1515, 10.1.11, 10.1.12
forgivable repeated (what: string) "{what} is given twice"  # C735, C743, C748, C760, C783, C801, C873, C895, C1552, 19.2
forgivable notInteroperable (name: string, user: string, reason: string) "'{name}' is {user}, so it must be interoperable with C, but it is {reason}"  # C803, C820, C821, C869, C1521, C1562, C1563, C1564, C1565, C1566, C1568, C1806
forgivable labelNotIdentifier (label: string) "the binding label '{label}' is not an identifier of C"  # 8.5.5
forgivable labelShared () "NAME= can be given to only one entity at a time"  # C802, C877, C1520
forgivable assumedLengthFunction (name: string, reason: string) "function '{name}' cannot have '*' for its length, as it is {reason}"  # C727, C728
forgivable assumedSizeOut (name: string, reason: string) "'{name}' is an INTENT(OUT) array of assumed size, so it must not {reason}"  # C836
forgivable pureNeeded (name: string, role: string) "'{name}' is {role} of a pure procedure, so it must be pure too"  # C15100, C15102
forgivable pureFinalizes (name: string, reason: string) "a pure procedure cannot finalize '{name}', as {reason}"  # C1593, C1594, C1596, C1597, C15105
forgivable elementalIntent (name: string) "'{name}' is a dummy argument of an elemental procedure, so it needs VALUE or an INTENT"  # C15120
forgivable operandDummy (dummy: string, name: string, generic: string, needed: string) "'{name}' defines {generic}, so its argument '{dummy}' must be {needed}"  # C1236, C1237, 12.6.4.8.2, 15.4.3.4.2, 15.4.3.4.3
forgivable redefinesIntrinsic (name: string, generic: string) "'{name}' would change what {generic} means for intrinsic types"  # 15.4.3.4.2, 15.4.3.4.3
forgivable privateInNamelist (name: string, group: string) "'{name}' is PRIVATE, so it cannot be in the PUBLIC namelist group '{group}'"
warning unknownCommon (name: string) "there is no COMMON block /{name}/ in this scope"
forgivable indistinct (one: string, other: string, generic: string) "some references to '{generic}' would fit both '{one}' and '{other}'"  # C1514
forgivable unfitForStorage (name: string, statement: string, reason: string) "'{name}' cannot be in {statement}, as its type has {reason}"  # C8110, C8123, C8124
forgivable internalBound (name: string) "'{name}' is an internal procedure, so it cannot be bound to a type"  # C774
forgivable simpleNeeded (name: string, role: string) "'{name}' is {role} of a SIMPLE procedure, so it must be SIMPLE too"  # C15111, C15113
warning polymorphicInPure (name: string) "a pure procedure should not end the life of '{name}', which is or holds a polymorphic allocatable"  # C1594, C1597, C15106
warning elementalLength (name: string) "the length of an elemental function's result should not depend on the value of '{name}'"  # C15121
forgivable prefixDiffers (name: string, aspect: string) "'{name}' differs from its interface in {aspect}"  # C1559, C1560
forgivable mixedImports () "IMPORT, ALL and IMPORT, NONE must stand alone, and IMPORT, ONLY beside no other form"  # C8102, C8104
forgivable extensionAdds (name: string, parent: string) "an extension can add '{name}', a coarray, lock or event, only if type '{parent}' has one"  # C741, C742
warning emptyType (name: string) "type '{name}' has SEQUENCE or BIND(C), so it should have a component"  # C745, C1805
forgivable noEnumerators () "an enumeration needs an enumerator"  # 7.6.1, 7.6.2
