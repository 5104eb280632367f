package org.jflang.flang1.sema.storage

messages StorageMessages "COMMON, EQUIVALENCE and DATA"
error notAllowed 84 (name: string, statement: string, reason: string) "'{name}' cannot be in {statement}, as it is {reason}"
error notAVariable 84 (statement: string) "only a variable or a part of one can be in {statement}"
forgivable sectionInEquivalence () "an array section cannot be in EQUIVALENCE; name its first element"
error boundNotConstant 87 () "the subscripts, substring bounds and loop bounds here must be constant"
error outOfBounds 80 (name: string, subscript: long, lower: long, upper: long) "subscript {subscript} of '{name}' is outside its bounds, {lower}:{upper}"
error substringOutOfRange 82 (first: long, last: long, length: long) "substring ({first}:{last}) is outside a string of length {length}"

error commonRepeated 44 (name: string) "'{name}' is already in a COMMON block"
error equivalenceConflict 59 (name: string) "EQUIVALENCE would put '{name}' in two places"
error commonsJoined 59 (one: string, other: string) "EQUIVALENCE cannot join '{one}' and '{other}', which are in different COMMON blocks"
error commonExtendedBackwards 61 (name: string, block: string) "EQUIVALENCE would put '{name}' before the start of COMMON /{block}/"

error badRepeat 87 () "a repeat count must be an integer constant that is not negative"
error badPointerValue 91 () "in DATA, a pointer takes NULL() or a saved TARGET of its type and rank"
error valueDoesNotFit 91 (type: string) "this value cannot be converted to {type}"
warning tooFewValues 66 (name: string) "there are too few values in this DATA list: they run out at '{name}'"
warning tooManyValues 67 () "there are too many values in this DATA list: those from here on are not used"
error valueNotConstant 87 () "a value in DATA must be a scalar constant"
error targetWithoutData 91 () "an initial target cannot be, or be part of, a pointer or allocatable"
warning bareLogical (name: string, meaning: string) "'{name}' is not a named constant, and is taken as {meaning}"
