package org.jflang.flang1.sema.storage

# A comment after a message gives the constraints and clauses of Fortran 2023 that it enforces.

messages StorageMessages "COMMON, EQUIVALENCE and DATA"
error notAllowed 84 (name: string, statement: string, reason: string) "'{name}' cannot be in {statement}, as it is {reason}"  # C880, C881, C882, C8110, C8119, C8123, C8124, C8125
error notAVariable 84 (statement: string) "only a variable or a part of one can be in {statement}"  # C879, C902, C1234, 8.10.1.1
forgivable sectionInEquivalence () "an array section cannot be in EQUIVALENCE; name its first element"  # 8.10.1.1
error boundNotConstant 87 () "the subscripts, substring bounds and loop bounds here must be constant"  # C879, C885, C8113
error outOfBounds 80 (name: string, subscript: long, lower: long, upper: long) "subscript {subscript} of '{name}' is outside its bounds, {lower}:{upper}"  # 9.5.3.1
error substringOutOfRange 82 (first: long, last: long, length: long) "substring ({first}:{last}) is outside a string of length {length}"  # 9.4.1

error commonRepeated 44 (name: string) "'{name}' is already in a COMMON block"  # C8122
error equivalenceConflict 59 (name: string) "EQUIVALENCE would put '{name}' in two places"  # 8.10.1.5
error commonsJoined 59 (one: string, other: string) "EQUIVALENCE cannot join '{one}' and '{other}', which are in different COMMON blocks"  # 8.10.3
error commonExtendedBackwards 61 (name: string, block: string) "EQUIVALENCE would put '{name}' before the start of COMMON /{block}/"  # 8.10.3

error badRepeat 87 () "a repeat count must be an integer constant that is not negative"  # C886, C889
error badPointerValue 91 () "in DATA, a pointer takes NULL() or a saved TARGET of its type and rank"  # 8.6.7
error valueDoesNotFit 91 (type: string) "this value cannot be converted to {type}"  # 8.6.7
warning tooFewValues 66 (name: string) "there are too few values in this DATA list: they run out at '{name}'"  # 8.6.7
warning tooManyValues 67 () "there are too many values in this DATA list: those from here on are not used"  # 8.6.7
error valueNotConstant 87 () "a value in DATA must be a scalar constant"  # C888, C890, 8.6.7
error targetWithoutData 91 () "an initial target cannot be, or be part of, a pointer or allocatable"  # C770
warning bareLogical (name: string, meaning: string) "'{name}' is not a named constant, and is taken as {meaning}"
forgivable initializedTwice (name: string) "this part of '{name}' already has an initial value"  # 8.6.7
forgivable unfitEquivalence (name: string, what: string) "EQUIVALENCE cannot take {what}, as it does here with '{name}'"  # C8111, C8118, C8120
warning defaultsInData (name: string) "'{name}' has default values from its type, so DATA should not name it"  # 8.6.7
