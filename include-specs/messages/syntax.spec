package org.jflang.flang1.parse

messages SyntaxMessages "the grammar"
error expected 34 (wanted: string, found: string) "syntax error: expected {wanted}, found {found}"  # C725, C730, C1249, C1305, C1309, C1310, C1312, C1313, C1574
error unknownStatement 34 (start: string) "syntax error: no statement begins with {start}"
error unclosedBracket 23 (bracket: string) "this '{bracket}' is never closed"
error unopenedBracket 23 (bracket: string) "this '{bracket}' closes nothing"
error badLabel 18 () "a label is a number from 1 to 99999"
error badDigit 34 (digit: string, radix: int) "'{digit}' is not a digit in base {radix}"  # C7117, C7118
error backwardLetters 36 (first: string, last: string) "the letters {first}-{last} are not in alphabetical order"  # C898
fatal nestedTooDeeply 7 (limit: int) "expressions and constructs are nested more than {limit} deep"

forgivable colonsNeeded 34 () "'::' is needed in a declaration that has '=' or '=>'"  # C766, C773, C806, C7111
forgivable specifierKeyword 34 () "this specifier needs its keyword, since the one before it has one"  # C1218, C1219

error notAnAction 34 (statement: string) "{statement} cannot be the statement of a logical IF"  # C1148
error misplaced 70 (statement: string, place: string) "{statement} cannot appear {place}"  # C1572, C1575
error lateDeclaration 70 (statement: string) "{statement} must come before the first executable statement"
error unmatched 104 (statement: string) "{statement} has no matching construct"
error unclosed 104 (construct: string, closer: string) "this {construct} has no {closer}"  # C1136
error unclosedLabelDo 104 (label: int) "no statement with the label {label} ends this DO"  # C1137
error missingEnd 22 (unit: string) "this {unit} has no END statement"
error wrongEnd 302 (statement: string, unit: string) "{statement} cannot end a {unit}"
error wrongName 309 (given: string, wanted: string) "the name '{given}' does not match '{wanted}'"  # C744, C7115, C1036, C1110, C1147, C1401, C1402, C1413, C1502, C1573, C1576, C1578
error needlessName 309 (given: string, construct: string) "the name '{given}' is given, but the {construct} has no name"  # C1159, C1414
error missingName 309 (statement: string, wanted: string) "{statement} needs the construct's name, '{wanted}'"  # C1038, C1106, C1113, C1118, C1135, C1149, C1161, C1170
error namedStatement 34 () "only a construct can have a name"
error secondMainProgram 70 () "a file can hold only one main program"

error unlabelledFormat 18 () "a FORMAT statement needs a label"  # C1301
error badFormat 206 (problem: string) "in this format, {problem}"
forgivable formRule 34 (rule: string) "by the standard, {rule}"  # C896, C1005, 8.10.1.1, 14.2.2, C1303, C1306, C1307, C1308, C1311, 13.2.1, 13.3.2
error zeroInFormat 34 (what: string) "{what} in a format must be positive"  # C1304, C1306, C1311

error unsignedIsOff () "the type UNSIGNED needs -funsigned"
warning malformedDirective 280 (name: string) "the directive {name} is malformed and is ignored"
error unknownOpenMp 547 (what: string, start: string) "no OpenMP {what} begins with {start}"
