package org.jflang.flang1.tables

extend Ast

node ATOMIC : stmt "reads or changes a scalar number or logical in one indivisible step. With no variable it is a fence" {
  variable: expr?
  before: IDENT? "a temporary of the variable's type, which receives what the variable held"
  value: expr? "what is stored, of that type; NONE for a read. It names only `before` and values that were saved earlier"
  condition: expr? "if present, nothing is stored unless it holds. It names what `value` may name"
  after: IDENT? "another such temporary, which receives what the variable is left with"
  order: IlmMemoryOrder "a read or a write takes the half that applies to it"
  failureOrder: IlmMemoryOrder "in place of `order` when the condition does not hold"
}

node MACHINE_ATOMIC : expr low "an ILM atomic operation; it is the whole of an EVALUATE or of an ASSIGN's value" {
  operation: IlmAtomic
  address: expr?
  operand: expr?
  expected: expr?
  order: IlmMemoryOrder
  failureOrder: IlmMemoryOrder
}
