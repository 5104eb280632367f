package org.jflang.flang1.sema.io

# A comment after a message gives the constraints and clauses of Fortran 2023 that it enforces.

messages IoMessages "input and output statements, and formats"

# Control lists
error unknownSpecifier 207 (keyword: string, statement: string) "{statement} has no {keyword}= specifier"  # 12.5.6.2, 12.6.2.1, 12.10.2.1, C1212, C1213
error repeatedSpecifier 201 (keyword: string) "{keyword}= is given twice"  # C1203, C1207, C1210, C1238, C1241, C1244, C1247
error specifierMissing 200 (statement: string, wanted: string) "{statement} needs {wanted}"  # C1204, C1208, C1211, C1221, C1239, C1242, C1245, C1248
error specifiersClash 202 (one: string, other: string) "{one} cannot be used with {other}"  # C1205, C1217, C1222, C1228, C1248
error specifierNeeds 200 (keyword: string, wanted: string) "{keyword}= needs {wanted}"  # C1220, C1223, C1224, C1227, C1229, C1230, C1250
error specifierType 203 (keyword: string, expected: string, given: string) "{keyword}= must be {expected}, not {given}"  # C1008, 12.5.6.2, 12.6.2.1, 12.10.2.1
warning specifierValue 203 (keyword: string, value: string, choices: string) "'{value}' is not a value of {keyword}=, which takes {choices}"  # C1225, 12.5.6, 12.6.2
error groupNeeded 203 () "NML= must be the name of a namelist group"  # C1216
error starUnit 203 (statement: string) "{statement} needs a unit number, not *"  # 12.5.1
error vectorInternalFile () "an internal file cannot have a vector subscript"  # C1201
error externalIoInPure 488 (statement: string) "{statement} of an external file is not allowed in a pure procedure"  # C15107, C15108
forgivable identifierKind () "ID= needs the range of a default integer"  # C1231
forgivable asynchronousNeeds (wanted: string) "ASYNCHRONOUS= needs {wanted} in a data transfer"  # C1225, C1226

# Items
forgivable enumerationListed (type: string) "an item of the enumeration {type} needs an explicit format"  # 12.6.3
error itemType (type: string) "an item of type {type} needs a procedure for defined input or output"  # 12.6.3
error itemComponent (type: string, name: string, what: string) "an item of type '{type}' cannot be transferred as a whole, since its component '{name}' is {what}"  # 12.6.3
warning itemWillFail (type: string, name: string) "this statement will fail if it is executed: an item of type '{type}' cannot be transferred as a whole, since its component '{name}' is allocatable"  # 12.6.3

# Formats
warning badFormatText 206 (problem: string, column: int) "this format will fail when it is used: at its character {column}, {problem}"  # 13.2.2
forgivable invalidFormatText 206 (problem: string, column: int) "this format is not valid: at its character {column}, {problem}"  # 13.2.2
warning doubtfulFormatText (problem: string, column: int) "this format is not standard: at its character {column}, {problem}"  # 13.2.2
warning zeroWidthInput () "a format for input should have no width of zero"  # 13.7.2.2, 13.7.2.3
