package org.jflang.flang1.sema.decl

# A comment after a message gives the constraints and clauses of Fortran 2023 that it enforces.

messages NameMessages "the names that a specification part declares, and the order of its statements"
error redefined 43 (name: string, earlier: string) "'{name}' is already the name of {earlier}"  # C843, C1501, C1570, C1579, 19.3.1
error redeclaresUsed 43 (name: string, module: string) "'{name}' comes from module '{module}', so it cannot be declared or given attributes here"  # C8107, 14.2.2
error typeRepeated 37 (name: string) "'{name}' already has a type"  # C815
warning sameTypeRepeated 119 (name: string) "'{name}' already has this type"  # C815
error boundsRepeated 44 (name: string) "'{name}' already has bounds"  # C815
error valueRepeated 44 (name: string) "'{name}' already has a value"  # 8.4
error dummyRepeated 44 (name: string) "'{name}' appears twice among the dummy arguments"  # 19.3.1
error attributesConflict 134 (name: string, one: string, other: string) "'{name}' cannot be both {one} and {other}"  # C756, C764, C786, C787, C818, C842, C852, C854, C857, C865, C866, C867, C868
warning attributeRepeated 134 (name: string, attribute: string) "'{name}' is already {attribute}"  # C815
error attributeMisplaced 134 (attribute: string, place: string) "{attribute} is not allowed {place}"  # C7114, C817, C856, C8100, C1556
error outOfOrder 70 (statement: string, earlier: string) "{statement} must come before {earlier}"  # 5.3.2
error implicitNoneWithRules 70 () "a scope with IMPLICIT NONE can have no other IMPLICIT statement for types"  # C897
error letterRepeated 54 (letter: string) "the letter '{letter}' already has an implicit type"  # 8.7
error notExported 84 (name: string, module: string) "module '{module}' has no public entity '{name}'"  # C1408, C1409
error notInHost (name: string) "there is no '{name}' in the host to import"  # C8101
error accessRepeated 134 (name: string) "'{name}' has already been declared PUBLIC or PRIVATE"  # C815, C876
error notInNamelist 84 (name: string) "'{name}' cannot be in a namelist: only a variable that is not of assumed size can"  # C8108

messages TypeMessages "type specifications and definitions"
error unknownKind 81 (type: string, kind: long, known: string) "there is no {type} of kind {kind}; the kinds are {known}"  # C717, C724
error unknownSize 31 (type: string, size: string) "there is no {type}*{size}"
warning quadAsDouble 31 (type: string, size: int) "{type}*{size} is taken as double precision"
error kindNotConstant 81 () "a kind must be a scalar integer constant"  # C701, C1014
error lengthOfNonCharacter 81 (name: string) "'{name}' is not of type CHARACTER, so it cannot have a length"  # C758, C804
error unknownType (name: string) "there is no derived type '{name}'"  # C795
forgivable hiddenType 84 (name: string) "'{name}' is not a derived type here, since a local name hides the host's"  # 19.5.1.4
error notAType 84 (name: string) "'{name}' is not a derived type"  # C795
error typeOfWhat () "TYPEOF and CLASSOF take a data object, and CLASSOF one whose type can be extended"  # C711, C712
error intrinsicTypeName (name: string) "a derived type cannot take the name of the intrinsic type '{name}'"  # C734
error containsItself (name: string, type: string) "component '{name}' would make type '{type}' contain itself, unless it were a POINTER or ALLOCATABLE"  # C749
error componentRepeated 44 (name: string, type: string) "type '{type}' already has a component '{name}'"  # 19.3.4
error componentNotConstant 87 (name: string) "the bounds and length of component '{name}' must be constant"  # C755, C759
error notExtensible (type: string) "type '{type}' cannot be extended, as it has SEQUENCE or BIND(C)"  # C737
error componentNotSequence (name: string, type: string) "type '{type}' has SEQUENCE, so the type of its component '{name}' needs it too"  # C745
error abstractType (type: string) "there can be no object of the ABSTRACT type '{type}'"  # C703, C706, C711
error typeParameterUndeclared (name: string) "type parameter '{name}' must be listed once after the type's name, and declared INTEGER with KIND or LEN"  # C736, C746, C747
error typeParameterSurplus (type: string) "type '{type}' has no such parameter, or it already has a value"  # C796, C797, C799
error typeParameterMissing (name: string, type: string) "parameter '{name}' of type '{type}' needs a value, since it has no default"  # C797
fatal endlessInstances (type: string, limit: int) "parameterized types ask for each other more than {limit} deep; does '{type}' depend on itself?"
note parametersGivenHere (type: string) "type '{type}' is asked for here"
error classNotExtensible (type: string) "CLASS needs a type that can be extended, but '{type}' has SEQUENCE or BIND(C)"  # C705
error assumedTypeMisplaced (name: string) "'{name}' is TYPE(*), so it must be a dummy argument without POINTER, ALLOCATABLE, VALUE, INTENT(OUT) or explicit bounds"  # C714
error classMisplaced (name: string) "'{name}' is polymorphic, so it must be a dummy argument, a POINTER or ALLOCATABLE"  # C708

messages EntityMessages "variables and named constants"
error rankTooHigh 47 (name: string, limit: int) "'{name}' has more than {limit} dimensions"  # C822
error objectTooLarge (name: string) "'{name}' is larger than the limit for one object, 256 TiB"
error mixedBounds 48 (name: string) "the bounds of '{name}' mix forms: give every upper bound, or none; only the last may be '*'"  # C838, 8.5.8.1
error rankValue (name: string, limit: int) "the RANK of '{name}' must be a constant from 0 to {limit}"  # C863
warning realBound 103 () "this bound or length is real, and is cut to an integer"  # C1009
error needsDeferredShape 84 (name: string) "'{name}' is a POINTER or ALLOCATABLE, so each of its bounds must be just ':'"  # C750, C834
error assumedShapeNotDummy 84 (name: string) "'{name}' has no upper bounds, so it must be a dummy argument, a POINTER or ALLOCATABLE"  # C754, C816, C864, 8.5.8.3
error assumedRankMisplaced (name: string) "'{name}' has an assumed rank, so it must be a dummy argument without VALUE"  # C839
error assumedSizeNotDummy 50 (name: string) "'{name}' has '*' for a bound, so it must be a dummy argument"  # C835
error assumedLengthMisplaced 52 (name: string) "'{name}' has '*' for its length, so it must be a dummy argument, a named constant or an external function"  # C726
error deferredLengthMisplaced 84 (name: string) "'{name}' has ':' for its length, so it must be a POINTER or ALLOCATABLE"  # C702
error mustBeConstant 87 (name: string, reason: string) "the bounds and length of '{name}' must be constant, as it is {reason}"  # C814, C831, C853
warning alignIgnored 280 (most: int) "ALIGN is ignored unless it gives a power of two up to {most}, and stands before the declaration of variables of fixed size that have storage of their own"
warning importMissing (name: string) "'{name}' has no value in this interface body; it may need IMPORT or USE"
error notInSpecification (name: string, reason: string) "'{name}' cannot be used in a bound or length, as it is {reason}"  # C1011, 10.1.11
error onlyForDummy 134 (name: string, attribute: string) "'{name}' is not a dummy argument, so it cannot be {attribute}"  # C845, C851, C867
error ignoredNotDummy (name: string) "IGNORE_TKR names '{name}', which is not a dummy argument, or is a POINTER or ALLOCATABLE"
error notFor 134 (name: string, role: string, attribute: string) "'{name}' is {role}, so it cannot be {attribute}"  # C768, C808, C852, C862, C867, C1518
error needsPointer 134 (name: string, attribute: string) "procedure '{name}' cannot be {attribute} unless it is a POINTER"  # C761, C845, C857, C861
error contiguousMisplaced 134 (name: string) "'{name}' cannot be CONTIGUOUS: only an array pointer or an assumed-shape array can"  # C757, C830
error constantWithoutValue 87 (name: string) "named constant '{name}' needs a value"  # C807
error initialShape 91 (name: string) "the initial value of '{name}' does not have its shape"  # C853, 8.2
error initialNotConvertible 91 (name: string, type: string) "the initial value of '{name}' cannot be converted to {type}"  # 8.2
error arrowWithoutPointer (name: string) "'{name}' is not a POINTER, so it is initialised with '=', not '=>'"  # C768, C811
error pointerWithoutArrow (name: string) "'{name}' is a POINTER, so it is initialised with '=>'"  # C768, C811
error initialTarget (name: string) "the initial target of '{name}' must be NULL(), or {name}'s kind of thing: a saved TARGET of its type and rank, or a procedure that is not a dummy"  # C769, C770, C812, C813, C1519
error crayPointerType 37 (name: string) "Cray pointer '{name}' must be a scalar integer variable"
error enumeratorValue (name: string) "'{name}' belongs to an enumeration type, so it cannot be given a value"  # 7.6.2
error enumeratorRange 91 (name: string) "the value of enumerator '{name}' does not fit a C int"  # 7.6.1
error bindingLabel 91 () "a binding label must be a scalar default character constant"  # 8.5.5

messages ProcedureMessages "procedures, interfaces and generics"
error unknownIntrinsic 126 (name: string) "there is no intrinsic procedure '{name}'"  # C1522
error notAnInterface 84 (name: string) "'{name}' is not a procedure with an explicit interface"  # C1515
error alternateReturnInFunction () "only a subroutine can have an alternate return"  # 15.6.2.2, C1582
error resultName (name: string) "the RESULT of function '{name}' needs a name of its own"  # C1569, C1583
warning optionIgnored (name: string) "OPTIONS /{name} is ignored; ask for checks on the command line"
warning resultIgnored (name: string) "the RESULT of function '{name}' has the function's own name, and is ignored"  # C1569
error entryMisplaced 70 () "ENTRY is allowed only in an external or module procedure"  # C1580
error entryResult (name: string, function: string) "the result of entry '{name}' differs from that of '{function}', so both must be scalar, numeric or logical, and neither POINTER nor ALLOCATABLE"  # 15.6.2.6
error pureIntent (name: string, intent: string) "'{name}' is a dummy argument of a pure procedure, so it needs VALUE or {intent}"  # C1505, C1592, C1595
error pureState (name: string) "a pure procedure cannot have the saved or volatile variable '{name}'"  # C1598
error elementalScalar (name: string) "'{name}' belongs to the interface of an elemental procedure, so it must be a scalar data object, and neither POINTER nor ALLOCATABLE"  # C15118, C15119
error notASpecific 84 (name: string, generic: string) "'{name}' cannot be part of generic '{generic}': it is not a procedure with an explicit interface"  # C1508
error specificRepeated 44 (name: string, generic: string) "'{name}' is already part of generic '{generic}'"  # C778, C1509, C1510
error procedureListWithoutGeneric () "only a generic interface can have a PROCEDURE statement"  # C1504
error genericMixes (generic: string) "generic '{generic}' has both functions and subroutines"  # C1514
error operatorSpecific (name: string, generic: string, needed: string) "'{name}' cannot define {generic}: that takes {needed}"  # C780, C781, C782, 15.4.3.4.2, 15.4.3.4.3
error ambiguousSpecifics (one: string, other: string, generic: string) "a reference to '{generic}' could not tell '{one}' from '{other}'"  # C1511, C1512, C1513, C1514
warning strayModulePrefix (name: string) "'{name}' has no interface body, so its MODULE prefix is ignored"  # C1557
error noSeparateInterface 1056 (name: string) "neither this module nor an ancestor has an interface body for a MODULE subroutine or function '{name}'"  # C1557, C1577
error separateDiffers (name: string, reason: string) "'{name}' does not agree with its interface: {reason}"  # C1558
error unitRepeated 43 (name: string) "this file already defines a program unit or entry '{name}'"  # 19.2
error secondMainProgram () "this file already has a main program"  # 5.2.2

messages BindingMessages "type-bound procedures, and procedure components that are passed their object"
error bindingsInFixedType (type: string) "type '{type}' has SEQUENCE or BIND(C), so it cannot have type-bound procedures"  # C745, C1804
error bindingRepeated 44 (name: string, type: string) "type '{type}' already has a component or binding '{name}'"  # C775, 19.3.4
error deferredInterface (name: string) "binding '{name}' needs both DEFERRED and an interface in parentheses, or neither"  # C788
error notBindable 84 (name: string) "'{name}' cannot be bound to a type: that takes a module procedure, or an external one with an explicit interface"  # C774
error notABinding (name: string, type: string) "type '{type}' has no specific binding '{name}'"  # C777
error stillDeferred (type: string, name: string) "type '{type}' must be ABSTRACT, as its binding '{name}' is DEFERRED"  # C738
error noPassedObject (name: string) "'{name}' has no dummy argument to take the object; give it one, or NOPASS"  # C762, C763, C784, C785
error passedObject (dummy: string, name: string, type: string) "'{dummy}' takes the object of '{name}', so it must be a scalar of {type}, and neither POINTER nor ALLOCATABLE"  # C765
error cannotOverride (name: string, parent: string, reason: string) "'{name}' cannot override the binding of type '{parent}': {reason}"  # C789, C790, 7.5.7.3
error notFinal (name: string, type: string) "FINAL '{name}' must be a subroutine with one argument of TYPE({type}) that is not POINTER, ALLOCATABLE, OPTIONAL, VALUE or INTENT(OUT)"  # C791
error finalRepeated (name: string, other: string) "FINAL subroutines '{name}' and '{other}' take arguments of the same rank"  # C792, C793, C794
