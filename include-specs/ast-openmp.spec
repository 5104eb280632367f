package org.jflang.flang1.tables

# The passes of `parallel.host` turn REGION nodes into these and ordinary statements. Private copies become the
# variables of a BLOCK, and a parallel region or task a procedure of its own, with the fact REGION.

enum ClosurePart "what the runtime needs to run a region" {
  CODE "a procedure that takes the address of the data"
  DATA "what the region captures, as it is now"
  BYTES "the size of the data"
}

extend Ast

node OPENMP : stmt "one step of a directive" {
  entry: RuntimeEntry
  arguments: Argt "data stands for its address where the entry takes one"
  result: expr? "a variable"
}
node CLOSURE : expr low shared "a part of a region" { region: Sym, part: ClosurePart }
node COPY_VARIABLE : stmt "gives a variable the value, allocation or association of one that is declared alike" {
  target: IDENT
  source: IDENT
  storage: expr? "the address of another thread's instance of the source"
  withoutValue: bool "only an allocation is copied"
}
node ADOPT : stmt "a task takes over the variables of the block that made it, and ends them" { scope: Sym }
