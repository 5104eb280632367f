package org.jflang.flang1.sema.stmt

# A comment after a message gives the constraints and clauses of Fortran 2023 that it enforces.

messages StatementMessages "executable statements"
error arrayToScalar 83 () "an array cannot be assigned to a scalar"  # 10.2.1.2
error notAPointer 72 () "only a pointer can be associated or nullified"  # C956, C1024, C1026
error badPointerBounds () "the bounds of a pointer are either all 'lower:' or all 'lower:upper', one for each dimension"  # C1018, C1019
error outsideLoop 104 (statement: string) "{statement} is not inside a DO loop"  # C1138, C1171
error unknownConstruct 104 (statement: string, name: string) "{statement} is not inside a construct named '{name}'"  # C1138, C1171
error cycleOfNonLoop 104 (name: string) "'{name}' is not a DO loop, so CYCLE cannot name it"  # C1138
error leavesConcurrent 104 (statement: string) "{statement} cannot leave a DO CONCURRENT loop"  # C1139, C1140, C1172
error alternateReturnOutsideSubroutine 159 () "only a subroutine can take an alternate return"  # C1585
error notInPure (statement: string) "{statement} is not allowed in a pure procedure"  # C15109, 11.7.1
error selectorType 310 (type: string) "SELECT CASE needs an integer, logical or character value, not {type}"  # C1150
error caseType 310 (given: string, selector: string) "this case is {given}, but the selector is {selector}"  # C1152
error logicalRange 310 () "a logical case cannot be a range"  # C1153
error overlappingCases 310 () "this case overlaps another one"  # C1154
error repeatedDefault 310 () "there is already a CASE DEFAULT"  # C1151
error maskNotArray () "the mask of WHERE must be a logical array"  # 10.2.3.1
error maskedScalar () "an assignment under WHERE must be to an array"  # 10.2.3.1
error maskedNotElemental () "a defined assignment under WHERE must be elemental"  # C1035
error notAllowedIn (construct: string) "this statement is not allowed in {construct}"  # 10.2.3.1, 10.2.4.1, C1580
error repeatedName 42 (name: string) "'{name}' is named twice in this statement"  # C948, C957, C1102, C1114, C1127, C1128
error notAllocatable () "only an allocatable variable or a pointer can be allocated or deallocated"  # C936
error allocationBounds (rank: int, given: int) "this object has rank {rank}, so it needs {rank} bounds, not {given}"  # C943, C944, C946
error allocationStride () "a dimension to allocate is written 'upper' or 'lower:upper'"  # 9.7.1.1
error allocationType (object: string, given: string) "an object of {object} cannot be allocated as {given}"  # C938, C940, C950, C951
error allocationNeedsType () "this object's length or type is deferred, so it needs a type, SOURCE= or MOLD="  # C937
error severalAllocationTypes () "ALLOCATE takes only one of a type, SOURCE= and MOLD="  # C949
error unknownOption (name: string) "this statement has no option '{name}'"  # 9.7.1.1, 9.7.3.1
error allocationRank (rank: int, given: int) "this object has rank {rank}, but SOURCE= or MOLD= has rank {given}"  # C943, C950
error constructNameTaken 43 (name: string) "'{name}' already stands for something else, so it cannot name a construct"  # 19.3.1
warning caseOutOfRange (type: string) "this case is never chosen, since {type} cannot hold it"
error badLocality (name: string, locality: string) "'{name}' is not a variable that can be {locality}"  # C1126, C1127, C1130, C1131, C1132
error polymorphicTarget () "a polymorphic variable can only be assigned to if it is allocatable, or by a defined assignment"  # 10.2.1.2
error abstractAllocated (type: string) "type '{type}' is abstract, so no object can be allocated as it"  # C703
error associateNameNeeded () "a selector that is not a name needs one, as in SELECT TYPE (name => selector)"  # C1162
error guardNotExtensible (type: string) "{type} is not an extensible type, so this guard cannot name it"  # C1166
error guardUnrelated (selector: string, guard: string) "a selector of {selector} can never be of {guard}"  # C1167
error guardLength () "the length of a character guard must be assumed, as in CHARACTER(*)"  # C1165
error repeatedGuard (guard: string) "there is already a guard for {guard}"  # C1157, C1158, C1168, C1169
error indexInBound (name: string) "the bounds in a FORALL or DO CONCURRENT header cannot depend on its index '{name}'"  # C1125
error repeatedObject () "this object is already in this statement"  # C1116, 9.7.1.3, 9.7.3.2
error selectorNotAssumedRank () "the selector of SELECT RANK must be an assumed-rank dummy argument"  # C1155
error assumedSizeGuard () "a pointer or allocatable is never of assumed size, so RANK (*) cannot apply"  # C1160
error guardRank (most: int) "a rank is a scalar from 0 to {most}"  # C1156
warning transferResized (given: long, size: long) "TRANSFER gives {given} elements to a variable of {size}, so it is taken to have SIZE={size}"  # 10.2.1.2
warning nullAssigned () "NULL() is assigned to an allocatable, which is therefore deallocated"
error pointeeBounds (name: string) "the Cray pointee '{name}' takes one bound for each colon in its declaration, and cannot be of assumed size"
error allocationLength () "in ALLOCATE, a length cannot be ':', and can be '*' only for a dummy argument of assumed length"  # C702, C939
forgivable allocationStatus (name: string) "STAT= and ERRMSG= cannot name '{name}', which this statement allocates or deallocates"  # 9.7.4, 9.7.5
forgivable localityNeeded (name: string) "under DEFAULT (NONE), '{name}' needs a locality"  # C1134
forgivable unfitLocality (name: string, locality: string, reason: string) "'{name}' cannot be {locality}, as {reason}"  # C1122, C1130, C1131, C1132, C1133
forgivable defaultRepeated () "DEFAULT (NONE) is given twice"  # C1129
forgivable unfitAllocation (name: string, type: string, reason: string) "'{name}' cannot be allocated as {type}, since {reason}"  # C939, C941, C942, C952, C953, C954
forgivable guardParameters () "the length parameters of a guard's type must be assumed, as in TYPE IS (t(*))"  # C1165
