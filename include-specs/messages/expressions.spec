package org.jflang.flang1.sema.expr

messages ExpressionMessages "expressions and procedure references"

# What a context asks of an expression
error notConstant 87 () "this expression must be constant"
error notScalar 83 () "this expression must be a scalar, not an array"
error wrongType 103 (expected: string, given: string) "this expression must be {expected}, not {given}"
error notAnExpression 34 () "an expression is needed here"
error notAValue 84 (name: string, what: string) "'{name}' is {what}, and has no value"
error wholeAssumedSize 84 (name: string) "the size of '{name}' is not known, so it needs subscripts here"
error assumedTypeUse (name: string) "'{name}' is TYPE(*), so it can only be passed on as a whole, or be inquired about"
error assumedRankUse 84 (name: string) "'{name}' has assumed rank, so it can only be an actual argument"
error misplacedNull () "NULL() can only be a pointer's target, a component's value or an actual argument"
error cannotConvert 99 (given: string, wanted: string) "{given} cannot be converted to {wanted}"
warning stringAsHollerith (wanted: string) "this string is taken as the bytes of {wanted}, like a Hollerith constant"

# Literals
error badKind 81 (type: string, kind: long) "there is no {type} of kind {kind}"
error kindWithExponent 81 () "a real constant with a kind must use E for its exponent"
error literalTooLarge 128 (text: string, type: string) "{text} is too large for {type}"
warning literalWidened 128 (text: string, type: string) "{text} is too large for a default integer, so it is taken as {type}"

# Designators
error notAnArray 76 (name: string) "'{name}' is neither an array nor a function"
error misplacedList 76 () "only an array can have subscripts, and only a string a substring"
error subscriptCount 78 (name: string, rank: int, given: int) "'{name}' has rank {rank}, not {given}"
warning subscriptsOmitted 78 (name: string, rank: int, given: int) "'{name}' has rank {rank}, not {given}; its lower bounds stand for the missing subscripts"
warning outOfBounds 80 (subscript: long, name: string, lower: long, upper: long) "subscript {subscript} of '{name}' is outside its bounds {lower}:{upper}"
error subscriptRank 78 () "a subscript must be a scalar or an array of rank 1"
error zeroStride () "a stride or step must not be zero"
error lastBoundNeeded 84 (name: string) "the size of '{name}' is not known, so its last subscript needs an upper bound"
error badSubstring 82 () "a substring is written (first:last)"
error notAStructure 141 (name: string, type: string) "'{name}' cannot be a component of {type}"
error notADesignator 141 () "a part can only be selected from a variable or a named constant"
error unknownComponent 142 (name: string, type: string) "type '{type}' has no component '{name}'"
error privateComponent (name: string, type: string) "component '{name}' of type '{type}' is private"
error twoArrayParts () "only one part of a designator can be an array"
error pointerOfArray (name: string) "component '{name}' is a pointer or allocatable, so it cannot be selected from an array"

# Giving a value
error notAVariable 72 () "only a variable can be given a value"
error constantDefined 72 (name: string) "'{name}' is a named constant, and cannot be given a value"
error intentInDefined 72 (name: string) "'{name}' has INTENT(IN), and cannot be changed"
error protectedDefined 72 (name: string) "'{name}' is PROTECTED, and can only be changed in its module"
error badLoopVariable 106 (name: string) "the index of a DO loop must be a scalar integer or real variable, and '{name}' is not"
error notAnArrayTarget 76 (name: string) "'{name}' is not an array, and a statement function cannot be defined here"
error indexDefined 72 (name: string) "'{name}' is the index of a loop around this, and cannot be changed"
error associateDefined 72 (name: string) "'{name}' stands for an expression, and cannot be changed"
error impureDefinition 72 (name: string) "a pure procedure cannot change '{name}', which belongs to its caller, host, module or COMMON block"

# Operations
error badOperand 99 (operator: string, type: string) "{operator} is not defined for {type}"
error badOperands 99 (operator: string, left: string, right: string) "{operator} is not defined for {left} and {right}"
error shapesDiffer (one: string, other: string) "the shapes {one} and {other} do not conform"
error branchesDiffer (one: string, other: string) "the values of a conditional expression must be alike, but one is {one} and another {other}"

# Constructors
error emptyConstructor () "an empty array constructor needs a type, as in [integer ::]"
error mixedConstructor (first: string, given: string) "this item is {given}, but the first item of the constructor is {first}"
warning itemConverted (first: string, given: string) "this item is {given}, and is converted to {first} like the first item of the constructor"
error tooManyComponents (type: string, most: int) "too many values for type '{type}', which has {most} components"
error componentNameNeeded () "this value needs a component's name, since an earlier one has one"
error repeatedComponent (name: string) "component '{name}' is given twice"
error missingComponent (name: string, type: string) "component '{name}' of type '{type}' needs a value, since it has no default"
error abstractConstructed (type: string) "type '{type}' is abstract, and has no values"

# Pointers
error notATarget () "a pointer can only point to a pointer, or to a variable with the TARGET attribute"
error vectorTarget () "a pointer cannot point to a section with a vector subscript"
error targetType (pointer: string, given: string) "a pointer to {pointer} cannot point to {given}"
error targetRank (pointer: int, given: int) "a pointer of rank {pointer} cannot point to a target of rank {given}"

# Procedure references
error notAFunction 84 (name: string, what: string) "'{name}' is {what}, not a function"
error notASubroutine 84 (name: string, what: string) "'{name}' is {what}, not a subroutine"
error intrinsicNotSpecific 84 (name: string) "the intrinsic '{name}' is not one of those that can be an actual argument or a pointer's target"
error externalNeeded (name: string) "under IMPLICIT NONE (EXTERNAL), '{name}' needs the EXTERNAL attribute or an interface"
error abstractReferenced (name: string) "'{name}' is an abstract interface, not a procedure"
error keywordNeedsInterface 79 (name: string) "'{name}' has no explicit interface, so its arguments cannot have keywords"
error labelInFunction () "only a subroutine can have an alternate return"
error noSpecific (name: string, given: string) "no specific procedure of the generic '{name}' takes ({given})"
error impureReference 488 (name: string) "'{name}' is not pure, so it cannot be referenced in a pure procedure, FORALL or DO CONCURRENT"
error vectorDefined (dummy: string) "argument '{dummy}' may be given a value, so it cannot have a vector subscript"
error scalarDefinedElementally (dummy: string) "argument '{dummy}' may be given a value, so it must be an array like the others"
error repeatedStatementDummy 42 (name: string) "'{name}' is already an argument of this statement function"
error recursiveStatementFunction (name: string) "statement function '{name}' refers to itself"
error privateBinding (name: string, type: string) "binding '{name}' of type '{type}' is private"
error bindingAsValue (name: string) "'{name}' is a type-bound procedure, so it can only be called"
error deferredReferenced (name: string) "binding '{name}' is deferred, so it needs a polymorphic object"
error argumentDeclaredType (dummy: string, expected: string, given: string) "argument '{dummy}' is a pointer or allocatable, so it must be exactly {expected}, not {given}"
error interfaceDiffers (procedure: string, taker: string, difference: string) "'{procedure}' does not have the interface of '{taker}': {difference}"
warning interfaceDoubtful (procedure: string, taker: string, difference: string) "'{procedure}' does not have the interface of '{taker}': {difference}"
warning argumentTooShort (dummy: string, needed: long, unit: string, given: long) "argument '{dummy}' has {needed} {unit}, but is given only {given}"
