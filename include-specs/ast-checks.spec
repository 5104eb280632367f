package org.jflang.flang1.tables

# The pass `instrument` says what is to be checked while the program runs, and `expand.check` makes the code.

enum Inspection "what is done with a value or an object" {
  USE "all of it must be set"
  COPY "some of it must be set, unless it is empty"
  NOTE "it is set, so a mark that it happens to equal can no longer be trusted"
  MARK "its data becomes undefined"
  MARK_POINTER "its association does"
  TARGET "the pointer is defined, and its target has not gone. In an expression, that about which an intrinsic inquires"
  ARITHMETIC "the operator does not overflow, or divide by zero"
  DIVISOR "it is not zero"
  MAGNITUDE "its absolute value fits its type"
  RANGE "the real fits the integer type"
}

extend Ast

node INSPECTED : expr shared "its operand's value, which is inspected when it is needed" {
  inspection: Inspection
  operand: expr
  as: Dtype? "for RANGE"
}
node INSPECT : stmt "inspects a designator, if it is present and has data" {
  inspection: Inspection
  object: expr
  as: Dtype? "its dynamic type, if that is known"
}
node DISTRUST : stmt "the program may hold these marks as values" { marks: int "a sum of Mark codes" }
node ANSWER : stmt "a procedure compares itself with its call" { procedure: Sym }
node MEASURE : stmt "and then its dummies with their arguments" { procedure: Sym }
node GUARDED : expr low shared "a value, before which the runtime is called if a rare condition holds" {
  value: expr
  condition: expr
  entry: RuntimeEntry
  arguments: Argt
}
