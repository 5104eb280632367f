package org.jflang.flang1.sema.io

messages IoMessages "input and output statements, and formats"

# Control lists
error unknownSpecifier 207 (keyword: string, statement: string) "{statement} has no {keyword}= specifier"
error repeatedSpecifier 201 (keyword: string) "{keyword}= is given twice"
error specifierMissing 200 (statement: string, wanted: string) "{statement} needs {wanted}"
error specifiersClash 202 (one: string, other: string) "{one} cannot be used with {other}"
error specifierNeeds 200 (keyword: string, wanted: string) "{keyword}= needs {wanted}"
error specifierType 203 (keyword: string, expected: string, given: string) "{keyword}= must be {expected}, not {given}"
warning specifierValue 203 (keyword: string, value: string, choices: string) "'{value}' is not a value of {keyword}=, which takes {choices}"
error groupNeeded 203 () "NML= must be the name of a namelist group"
error starUnit 203 (statement: string) "{statement} needs a unit number, not *"
error vectorInternalFile () "an internal file cannot have a vector subscript"
error externalIoInPure 488 (statement: string) "{statement} of an external file is not allowed in a pure procedure"

# Items
error itemType (type: string) "an item of type {type} needs a procedure for defined input or output"
error itemComponent (type: string, name: string, what: string) "an item of type '{type}' cannot be transferred as a whole, since its component '{name}' is {what}"
warning itemWillFail (type: string, name: string) "this statement will fail if it is executed: an item of type '{type}' cannot be transferred as a whole, since its component '{name}' is allocatable"

# Formats
warning badFormatText 206 (problem: string, column: int) "this format will fail when it is used: at its character {column}, {problem}"
