package org.jflang.flang1.tables

extend Syn

# `ignore_tkr (tk) a, b` has one clause per item, named by its letters (empty if none), with the item as its
# argument. An unknown directive is a comment and leaves no node.
node DIRECTIVE : specification executable "a compiler directive: `unroll(4)`, `vector always`" {
  name: string "words joined by one blank", arguments: [argument], clauses: [CLAUSE]
}

# A block directive holds the statements up to its END directive, whose clauses join its own. A loop directive
# holds its DO, and ATOMIC its one or two statements. SECTION stands alone, between the statements of its SECTIONS.
node OPENMP : specification executable "an OpenMP directive or construct" {
  name: string "words joined by one blank: `parallel do`"
  arguments: [argument] "in parentheses after the name; for DECLARE REDUCTION the operator's NAME"
  clauses: [CLAUSE] "DECLARE REDUCTION has its types in a clause `types`, and its statement in a clause `combiner`"
  body: [statement]
}
node CLAUSE "`name(before : arguments)` or `name(arguments : after)`" {
  name: string
  modifiers: [argument] "the other side of the colon: a reduction's operator as a NAME, a map type, LINEAR's step"
  arguments: [Syn] "expr, STAR or COMMON_NAME; in DECLARE REDUCTION typeSpec, ASSIGNMENT or CALL"
}
