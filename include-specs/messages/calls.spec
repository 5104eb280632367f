package org.jflang.flang1.calls

# A comment after a message gives the constraints and clauses of Fortran 2023 that it enforces.

messages CallMessages "actual arguments that do not match their dummies"
error tooManyArguments 187 (procedure: string, most: int, given: int) "too many arguments for '{procedure}': it takes {most}, not {given}"  # 15.5.2.1
error missingArgument 186 (procedure: string, dummy: string) "argument '{dummy}' of '{procedure}' is missing"  # 15.5.2.1
error unknownKeyword 79 (procedure: string, keyword: string) "'{procedure}' has no argument named '{keyword}'"  # C1532
error repeatedArgument 79 (procedure: string, dummy: string) "argument '{dummy}' of '{procedure}' is given twice"  # 15.5.2.1
error keywordNeeded 79 (procedure: string) "this argument of '{procedure}' needs a keyword, since an earlier one has one"  # C1531
error argumentType 188 (procedure: string, dummy: string, expected: string, given: string) "argument '{dummy}' of '{procedure}' must be {expected}, not {given}"  # 15.5.2.5, 15.5.2.10
error argumentKind 450 (procedure: string, dummy: string, expected: string, given: string) "argument '{dummy}' of '{procedure}' must be {expected}, not {given}"  # 15.5.2.5
error argumentRank 446 (procedure: string, dummy: string, expected: string, given: string) "argument '{dummy}' of '{procedure}' must be {expected}, not {given}"  # 15.5.2.5, 15.5.2.6, 15.5.2.12
error argumentsDoNotConform 446 (procedure: string, dummy: string) "argument '{dummy}' of elemental '{procedure}' has a different shape from the arrays before it"  # 15.9.1
error argumentNotVariable 193 (procedure: string, dummy: string) "argument '{dummy}' of '{procedure}' must be a variable, since it may be given a value"  # C1541, 15.5.2.5
error argumentNotPointer (procedure: string, dummy: string) "argument '{dummy}' of '{procedure}' must be a pointer"  # C1542, 15.5.2.8
error argumentNotAllocatable (procedure: string, dummy: string) "argument '{dummy}' of '{procedure}' must be allocatable"  # 15.5.2.7
