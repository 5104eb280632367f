package org.jflang.flang1.tables

extend Syn

group literal : expr "a literal constant; a sign before it is a UNARY"

node INTEGER_LITERAL : literal "`42_k`" { digits: string, kindParameter: expr? "INTEGER_LITERAL or NAME" }
node UNSIGNED_LITERAL : literal "`42u_k`" { digits: string, kindParameter: expr? }
node REAL_LITERAL : literal "`1.5d0`" { text: string "as written, with its exponent letter e, d or q", kindParameter: expr? }
node COMPLEX_LITERAL : literal "`(re, im)`; the parts may be any expressions" { real: expr, imaginary: expr }
node LOGICAL_LITERAL : literal "`.true.`" { value: bool, kindParameter: expr? }
node KANJI_LITERAL : literal "`NC'text'`, of type NCHARACTER" { value: string "its bytes, in EUC" }
node STRING_LITERAL : literal "`k_'text'`" { value: string "its bytes, with quotes and escapes decoded", kindParameter: expr? }
node HOLLERITH_LITERAL : literal "`4Htext`" { value: string }
node BOZ_LITERAL : literal "`z'ff'`, `x'ff'`, `'ff'x`" { radix: int "2, 8 or 16", digits: string "valid in that radix, in lower case" }

enum SynOperator "intrinsic operators" {
  IDENTITY "unary +", NEGATE "unary -", NOT ".not.",
  POWER "**", MULTIPLY "*", DIVIDE "/", ADD "+", SUBTRACT "-", CONCATENATE "//",
  EQ "==", NE "/=", LT "<", LE "<=", GT ">", GE ">=",
  AND ".and.", OR ".or.", EQV ".eqv.", NEQV ".neqv."
}

node UNARY : expr "an intrinsic unary operation" { operator: SynOperator, operand: expr }
node BINARY : expr "an intrinsic binary operation; `a+b+c+...` nests to the left without limit" { operator: SynOperator, left: expr, right: expr }

# The extensions .XOR., .X., .A., .O. and .N. are intrinsic operations in a unit that cannot have defined
# them. After a USE they are defined operations, which the checker takes as intrinsic if it finds no such generic.
node DEFINED_UNARY : expr "`.op. x`" { operator: NAME "spelt `operator(.op.)`", operand: expr }
node DEFINED_BINARY : expr "`x .op. y`" { operator: NAME "spelt `operator(.op.)`", left: expr, right: expr }

node PARENTHESES : expr "`(x)`" { operand: expr }
node CONDITIONAL : expr "`(a ? x : b ? y : z)`" { conditions: [expr], values: [argument] "one more than the conditions; expr or NIL" }
node APPLY : expr "`base(arguments)`: a call, element, section, substring or structure constructor" { base: expr, arguments: [argument] }
node COMPONENT : expr "`base%name` or `base.name`" { base: expr, name: NAME }
node COINDEXED : expr "`base[arguments]`" { base: expr, arguments: [argument] }
node ARRAY_CONSTRUCTOR : expr "`[type :: items]`" { type: typeSpec?, items: [argument] "expr or IMPLIED_DO" }

node IMPLIED_DO : argument "`(items, type :: variable = first, last, step)` in a constructor, an I/O list or DATA" {
  items: [argument] "expr or IMPLIED_DO", type: typeSpec?, variable: NAME, first: expr, last: expr, step: expr?
}
node KEYWORD : argument "`name = value`: an argument, type parameter or specifier" { name: NAME, value: argument }
node TRIPLET : argument "`lower:upper:stride`; with no parts, also a deferred type parameter" {
  lower: expr?, upper: argument? "expr, or STAR in cobounds", stride: expr?
}
node STAR : argument "`*`" { }
node NIL : argument "`.nil.` in a conditional argument" { }
node MULTIPLE_SUBSCRIPT : argument "`@v` or `@lower:upper:stride`" { value: argument "expr or TRIPLET" }

enum SynPassing "argument list functions" { VAL, REF, DESCR }
node PASSED_BY : argument "`%val(x)` and its kin; `%loc(x)` is parsed as `loc(x)`" { passing: SynPassing, value: expr }
