package org.jflang.flang1.sema.expr

# A comment after a message gives the constraints and clauses of Fortran 2023 that it enforces.

messages ExpressionMessages "expressions and procedure references"

# What a context asks of an expression
error constantTooLarge 87 (limit: int) "a constant may have at most {limit} elements or characters; compute this value when the program runs"
error notConstant 87 () "this expression must be constant"  # C1012, C1014
error ownValue 87 (name: string) "the value of '{name}' depends on itself"
error notScalar 83 () "this expression must be a scalar, not an array"  # C401, C723
error wrongType 103 (expected: string, given: string) "this expression must be {expected}, not {given}"  # C723, C7113, C889, C907, C1007, C1008, C1009, C1010, C1115, C1124, C1164, C1177, C1181, C1183, C1186, C1189
error notAnExpression 34 () "an expression is needed here"
error notAValue 84 (name: string, what: string) "'{name}' is {what}, and has no value"  # C1003, C1033, C1105, C1235
error wholeAssumedSize 84 (name: string) "the size of '{name}' is not known, so it needs subscripts here"  # C1002, C1015, C1233
error assumedTypeUse (name: string) "'{name}' is TYPE(*), so it can only be passed on as a whole, or be inquired about"  # C715
error assumedRankUse 84 (name: string) "'{name}' has assumed rank, so it can only be an actual argument"  # C840, C1543
error misplacedNull () "NULL() can only be a pointer's target, a component's value or an actual argument"  # 16.9.155
error cannotConvert 99 (given: string, wanted: string) "{given} cannot be converted to {wanted}"  # C7121, C7122, C7123, 10.2.1.2
warning stringAsHollerith (wanted: string) "this string is taken as the bytes of {wanted}, like a Hollerith constant"

# Literals
error badKind 81 (type: string, kind: long) "there is no {type} of kind {kind}"  # C720, C722, C732, C733
error kindWithExponent 81 () "a real constant with a kind must use E for its exponent"  # C721
error literalTooLarge 128 (text: string, type: string) "{text} is too large for {type}"
warning literalWidened 128 (text: string, type: string) "{text} is too large for a default integer, so it is taken as {type}"

# Designators
error notAnArray 76 (name: string) "'{name}' is neither an array nor a function"
error misplacedList 76 () "only an array can have subscripts, and only a string a substring"  # C908, C913
error subscriptCount 78 (name: string, rank: int, given: int) "'{name}' has rank {rank}, not {given}"  # C913
warning subscriptsOmitted 78 (name: string, rank: int, given: int) "'{name}' has rank {rank}, not {given}; its lower bounds stand for the missing subscripts"  # C913
warning outOfBounds 80 (subscript: long, name: string, lower: long, upper: long) "subscript {subscript} of '{name}' is outside its bounds {lower}:{upper}"  # 9.5.3.1
error subscriptRank 78 () "a subscript must be a scalar or an array of rank 1"  # C929
error zeroStride () "a stride or step must not be zero"  # 9.5.3.4.2, 11.1.7.4.1
error lastBoundNeeded 84 (name: string) "the size of '{name}' is not known, so its last subscript needs an upper bound"  # C930, C931
error badSubstring 82 () "a substring is written (first:last)"  # 9.4.1
error notAStructure 141 (name: string, type: string) "'{name}' cannot be a component of {type}"  # C909, C922, C923
error notADesignator 141 () "a part can only be selected from a variable or a named constant"  # C912
error unknownComponent 142 (name: string, type: string) "type '{type}' has no component '{name}'"  # C7106, C910, C1527
error privateComponent (name: string, type: string) "component '{name}' of type '{type}' is private"  # C7107, 7.5.4.8
error twoArrayParts () "only one part of a designator can be an array"  # C919
error pointerOfArray (name: string) "component '{name}' is a pointer or allocatable, so it cannot be selected from an array"  # C919

# Giving a value
error notAVariable 72 () "only a variable can be given a value"  # C902, C1234, 9.2
error constantDefined 72 (name: string) "'{name}' is a named constant, and cannot be given a value"  # C901
error intentInDefined 72 (name: string) "'{name}' has INTENT(IN), and cannot be changed"  # C846, C847
error protectedDefined 72 (name: string) "'{name}' is PROTECTED, and can only be changed in its module"  # C859, C860
error badLoopVariable 106 (name: string) "the index of a DO loop must be a scalar integer or real variable, and '{name}' is not"  # C1121
error notAnArrayTarget 76 (name: string) "'{name}' is not an array, and a statement function cannot be defined here"
error indexDefined 72 (name: string) "'{name}' is the index of a loop around this, and cannot be changed"  # C1039, 11.1.7.4.3
error associateDefined 72 (name: string) "'{name}' stands for an expression, and cannot be changed"  # C1101, C1163
error impureDefinition 72 (name: string) "a pure procedure cannot change '{name}', which belongs to its caller, host, module or COMMON block"  # C15104
forgivable changedThroughPointer 72 (name: string) "a pure procedure cannot change what '{name}', which has INTENT(IN), points to"  # C15104

# Operations
error badOperand 99 (operator: string, type: string) "{operator} is not defined for {type}"  # 10.1.5.1, 10.1.6.1
error badOperands 99 (operator: string, left: string, right: string) "{operator} is not defined for {left} and {right}"  # 10.1.5.1, 10.1.6.1
warning divisionByZero () "this divides an integer by zero"  # 10.1.5.2.4
error shapesDiffer (one: string, other: string) "the shapes {one} and {other} do not conform"  # C832, 10.1.10, 10.2.1.2
error branchesDiffer (one: string, other: string) "the values of a conditional expression must be alike, but one is {one} and another {other}"  # C1004, C1538, C1539

# Constructors
error emptyConstructor () "an empty array constructor needs a type, as in [integer ::]"  # 7.8
error unlimitedItem () "an item of an array constructor cannot be CLASS(*)"  # C7124
error constructorLength () "the length in an array constructor cannot be '*' or ':'"  # C702, C726
error mixedConstructor (first: string, given: string) "this item is {given}, but the first item of the constructor is {first}"  # C7120
warning itemConverted (first: string, given: string) "this item is {given}, and is converted to {first} like the first item of the constructor"  # C7120
error tooManyComponents (type: string, most: int) "too many values for type '{type}', which has {most} components"  # 7.5.10
error componentNameNeeded () "this value needs a component's name, since an earlier one has one"  # C7105
error repeatedComponent (name: string) "component '{name}' is given twice"  # C7102, C7103
error missingComponent (name: string, type: string) "component '{name}' of type '{type}' needs a value, since it has no default"  # C7104
error abstractConstructed (type: string) "type '{type}' is abstract, and has no values"  # C7101
forgivable abstractItem (type: string) "an item of an array constructor cannot be of the abstract {type}"  # C7125
forgivable indexReused (name: string) "'{name}' is already the index of a loop around this one"  # C7128, 19.4
forgivable arrayNamesake (name: string) "'{name}' is an array, so an index or a statement function's argument cannot have its name"  # C1124, C1589
forgivable statementFunctionType (name: string, what: string) "statement function '{name}' cannot have {what}"  # C731, C1591

# Pointers
error notATarget () "a pointer can only point to a pointer, or to a variable with the TARGET attribute"  # C1028
error vectorTarget () "a pointer cannot point to a section with a vector subscript"  # C1028
error targetType (pointer: string, given: string) "a pointer to {pointer} cannot point to {given}"  # C7109, C1016, C1017, C1032
error targetRank (pointer: int, given: int) "a pointer of rank {pointer} cannot point to a target of rank {given}"  # C7110, C1022

# Procedure references
error notAFunction 84 (name: string, what: string) "'{name}' is {what}, not a function"  # C1523
error notASubroutine 84 (name: string, what: string) "'{name}' is {what}, not a subroutine"  # C1525
error intrinsicNotSpecific 84 (name: string) "the intrinsic '{name}' is not one of those that can be an actual argument or a pointer's target"  # C1033, C1534
error externalNeeded (name: string) "under IMPLICIT NONE (EXTERNAL), '{name}' needs the EXTERNAL attribute or an interface"  # C899
error abstractReferenced (name: string) "'{name}' is an abstract interface, not a procedure"  # C1033, C1526, C1534
error keywordNeedsInterface 79 (name: string) "'{name}' has no explicit interface, so its arguments cannot have keywords"  # C1530
error labelInFunction () "only a subroutine can have an alternate return"  # C1524
error noSpecific (name: string, given: string) "no specific procedure of the generic '{name}' takes ({given})"  # 15.5.5.2
forgivable twoSpecificsFit (name: string, one: string, other: string) "this reference to '{name}' fits both '{one}' and '{other}'"  # C1514
note candidate (name: string, reason: string) "candidate '{name}' does not fit: {reason}"
error impureReference 488 (name: string) "'{name}' is not pure, so it cannot be referenced in a pure procedure, FORALL or DO CONCURRENT"  # C1040, C1123, C1143, C15101, C15105
error vectorDefined (dummy: string) "argument '{dummy}' may be given a value, so it cannot have a vector subscript"  # 15.5.2.5
error scalarDefinedElementally (dummy: string) "argument '{dummy}' may be given a value, so it must be an array like the others"  # 15.9.1
error repeatedStatementDummy 42 (name: string) "'{name}' is already an argument of this statement function"  # C1590
error recursiveStatementFunction (name: string) "statement function '{name}' refers to itself"  # C1586
error privateBinding (name: string, type: string) "binding '{name}' of type '{type}' is private"  # 7.5.5
error bindingAsValue (name: string) "'{name}' is a type-bound procedure, so it can only be called"
error deferredReferenced (name: string) "binding '{name}' is deferred, so it needs a polymorphic object"  # C911
error argumentDeclaredType (dummy: string, expected: string, given: string) "argument '{dummy}' is a pointer or allocatable, so it must be exactly {expected}, not {given}"  # 15.5.2.6
warning argumentTypeDoubtful (dummy: string, expected: string, given: string) "argument '{dummy}' is a pointer or allocatable of {expected}, so the procedure could give it a target that is not {given}"  # 15.5.2.6
warning logicalAsNumber (type: string) "this logical value is taken as an integer, and converted to {type}"
warning numberAsLogical (type: string) "this value of {type} is converted to an integer, and taken as logical"
error interfaceDiffers (procedure: string, taker: string, difference: string) "'{procedure}' does not have the interface of '{taker}': {difference}"  # C15112, 10.2.2.4, 15.5.2.10
warning interfaceDoubtful (procedure: string, taker: string, difference: string) "'{procedure}' does not have the interface of '{taker}': {difference}"  # 10.2.2.4, 15.5.2.10
warning argumentTooShort (dummy: string, needed: long, unit: string, given: long) "argument '{dummy}' has {needed} {unit}, but is given only {given}"  # 15.5.2.5, 15.5.2.12
error misplacedNil () ".NIL. can only be a choice in a conditional argument of a procedure"  # 15.5.1
warning procedureComponentOmitted (name: string) "procedure pointer '{name}' has no default and is given no value, so it becomes null"  # C7104
error onlyNil () "a conditional argument needs a choice that is not .NIL."  # C1540
error nilNeedsInterface (name: string) "'{name}' has no explicit interface, so its arguments cannot be .NIL."  # C1540
error badEnumConstructor (name: string) "the constructor of '{name}' takes one scalar integer, with no keyword"  # C7113
error noSuchEnumerator (name: string, count: int) "the values of '{name}' are numbered from 1 to {count}"  # 7.6.2
error badBoundsArray () "bounds that are given as an array need an integer array of rank 1 whose size is constant, and at most 15"  # C833, C947, C1020, C1021
error badMultipleSubscript () "@ needs an integer array of rank 1 whose size is constant, and at most 15"  # C927, C928
warning bozTruncated 128 (type: string) "this BOZ constant has more bits than {type}, and loses the leftmost"
warning arrayAsScalar 83 () "this array is given to a scalar component, which takes its one element"
warning argumentConverted 450 (dummy: string, expected: string, given: string) "argument '{dummy}' is {expected}, so this value of {given} is converted"  # 15.5.2.5


messages AssociationMessages "arguments, targets and allocations that break the standard's rules, but could be compiled"
forgivable lengthsDiffer (name: string, expected: long, given: long) "the length parameter '{name}' must be {expected} here, not {given}"  # 9.7.1.2, 10.2.1.2, 10.2.2.3, 15.5.2.5
forgivable deferredDiffers (dummy: string) "argument '{dummy}' is a pointer or allocatable, so its length must be deferred if and only if that of the actual argument is"  # 15.5.2.6
forgivable notContiguous (taker: string) "{taker} needs an array that is sure to be contiguous"  # C1548, C1549, C1550, 10.2.2.3
forgivable elementOfScattered (dummy: string, name: string) "argument '{dummy}' is an array, so it cannot take an element of '{name}', whose elements may lie apart"  # 15.5.2.5
forgivable pointerNeedsTarget (dummy: string) "argument '{dummy}' is a pointer, so it needs a pointer or a variable with the TARGET attribute"  # 15.5.2.8
forgivable assumedTypeActual (dummy: string, type: string) "argument '{dummy}' is TYPE(*), so it cannot take {type}, which has parameters, bindings or final subroutines"  # 15.5.2.5
forgivable elementalAsTarget (name: string) "'{name}' is elemental, so it cannot be an actual argument or a pointer's target"  # C1034, C1533
forgivable protectedTarget (name: string) "'{name}' is PROTECTED, so it can only be a pointer's target in its module"  # C859
forgivable impureExposure (name: string) "a pure procedure cannot make a pointer through which '{name}' could be changed"  # C15104
forgivable remapTooSmall (needed: long, given: long) "these bounds need {needed} elements, but the target has only {given}"  # 10.2.2.3
warning substringOutside 82 (first: long, last: long, length: long) "substring ({first}:{last}) does not lie within a string of length {length}"  # 9.4.1
forgivable abstractPart (name: string) "the parent component '{name}' is of an ABSTRACT type, so only its own components can be used"  # C911
forgivable nullForData (dummy: string) "argument '{dummy}' is not a pointer, allocatable or OPTIONAL, so it cannot be NULL()"  # 16.9.155
forgivable procedureUnfit (procedure: string, taker: string, reason: string) "'{procedure}' cannot stand for '{taker}', as {reason}"  # 10.2.2.4, 15.5.2.10
forgivable notSimple (name: string, what: string) "a SIMPLE procedure cannot use '{name}', which is {what}"  # C15114, C15115, C15116
forgivable volatileInPure (name: string) "a pure procedure cannot use '{name}', which is VOLATILE"  # C15103
forgivable impureStatementFunction (name: string) "statement function '{name}' calls an impure procedure, so it cannot be referenced here"  # C1143
forgivable callsItself (name: string) "'{name}' is NON_RECURSIVE, so it cannot call itself"  # 15.6.2.1
forgivable noEnumerator (type: string) "an integer mixes with {type} only if it holds one of that type's enumerators"  # 10.1.5.1, 10.2.1.2
forgivable noPassOfArray (name: string) "binding '{name}' is NOPASS, so its object must be a scalar"  # C1529
forgivable coindexedPart (what: string) "a coindexed object cannot {what}"  # C915, C916, C917, C918, C1528, C1537, C1546, C1547
forgivable assumedTypePassed (name: string, taker: string) "'{name}' is TYPE(*), so it cannot be passed to {taker}"  # C715, C716
forgivable sizeNeeded (name: string, dummy: string) "the size of '{name}' may not be known, so the INTENT(OUT) argument '{dummy}' cannot finalize it"  # C841
forgivable volatileCoarrayTarget (name: string) "a pointer to the coarray '{name}' must be VOLATILE if and only if that is"  # C1023
forgivable unfitForIntrinsic (procedure: string, what: string) "'{procedure}' cannot take {what}"  # C15110, 16.9
forgivable nullRemapped () "a pointer that is given new bounds needs a target, not NULL()"  # 10.2.2.3
forgivable assumedTypePart (name: string) "'{name}' is TYPE(*), so it cannot have subscripts"  # C715
