package org.jflang.flang1.tables

# What checking leaves of a directive. A compound one is a REGION for each leaf, one inside the other. The
# statements inside already name the private copies, and the clauses say how every variable that they name is
# shared. The value of a clause is a constant, or a settled variable that is assigned before the outermost leaf.

enum Combiner "how a reduction joins two values" { ADD, MUL, LAND, LOR, LEQV, LNEQV, MAX, MIN, IAND, IOR, IEOR, DECLARED }

extend Ast

node REGION : stmt "a directive" {
  directive: Directive "never a compound one"
  clauses: Astli?
  opens: bool "statements follow, up to an END_REGION"
  joined: bool "it is an inner leaf of the directive of the REGION before it"
  copies: Sym? "the block whose locals are its private copies"
  inside: Sym? "the unit or block that owns what is made inside it; for a task, a block within `copies`"
}
node END_REGION : stmt shared "closes a REGION"
node CLAUSE : part "a clause" {
  kind: Clause
  modifiers: Astli?
  items: Astli? "expressions; PRIVATE_COPY or REDUCED if it makes copies; TRAIT in MATCH; NAMED"
}
node MODIFIER : part "a keyword or modifier" { kind: Modifier, operands: Astli? "expressions, NAMED, or a LOOP_CONTROL for each iterator" }
node NAMED : part shared "a name that stands for no variable: that of a CRITICAL, a mapper, a directive or a property" { text: string }
node PRIVATE_COPY : part "a variable and its private copy" { original: IDENT, copy: IDENT }
node REDUCED : part "a variable, element or section that is reduced" {
  original: expr
  copy: expr? "the same part of the private copy; NONE in TASK_REDUCTION"
  pointer: IDENT? "the private copy of a pointer, whose target `copy` is"
  combiner: Combiner
  declared: Sym? "the REDUCTION, if the combiner is DECLARED"
  identity: expr? "the copy's first value, unless an initializer gives that"
}
node TRAIT : part "one demand of a context selector" { set: TraitSet, name: string, score: long "-1 if none is given", properties: Astli? }
