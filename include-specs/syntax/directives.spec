package org.jflang.flang1.tables

extend Syn

# `ignore_tkr (tk) a, b` has one clause per item, named by its letters (empty if none), with the item as its
# argument. An unknown directive is a comment and leaves no node.
node DIRECTIVE : specification executable "a compiler directive: `unroll(4)`, `vector always`" {
  name: string "words joined by one blank", arguments: [argument], clauses: [CLAUSE]
}

node CLAUSE "`name(arguments)`" { name: string, arguments: [Syn] }

# A block directive holds the statements up to its END directive, whose clauses join its own. A loop directive
# holds its DO, and ATOMIC its one or two statements. SECTION and SCAN stand alone, between other statements.
node OPENMP : specification executable "a directive of directives/directives.spec, or its construct" {
  directive: Directive
  clauses: [DIRECTIVE_CLAUSE]
  body: [statement]
}
node DIRECTIVE_CLAUSE "one of its clauses" {
  clause: Clause
  modifiers: [MODIFIER]
  arguments: [Syn] "by the clause's form: expr, COMMON_NAME, TRAIT, OPENMP without a body, typeSpec, ASSIGNMENT or CALL"
}
node MODIFIER "a keyword or modifier of a clause" { modifier: Modifier, operands: [Syn] "expr, ITERATOR, TRAIT, or OPENMP for a directive's name" }
node ITERATOR "`type :: name = first : last : step`" { type: typeSpec?, name: NAME, first: expr, last: expr, step: expr? }
node TRAIT "`set = {name(score(s): properties)}` in a context selector" { set: TraitSet, name: string, score: expr?, properties: [Syn] }
