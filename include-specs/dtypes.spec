package org.jflang.flang1.tables

enum LengthForm "how a character length is given" {
  EXPLICIT "by an expression"
  ASSUMED "`*`; also the type of any expression whose length is known only at run time"
  DEFERRED "`:`"
}

table Dtype "data types, interned. An array's is that of its elements" {
  kindParameter: int "0 for a type that has none"
}
group numeric "a type that has arithmetic"

node INTEGER : numeric shared "INTEGER"
node REAL : numeric shared "REAL"
node COMPLEX : numeric shared "COMPLEX"
node LOGICAL shared "LOGICAL"
node CHARACTER shared "CHARACTER" {
  form: LengthForm
  length: Ast.expr? "of the index type; a constant one is a CONSTANT node, and never negative"
}
node DERIVED shared "TYPE(t) or CLASS(t)" {
  sym: Sym
  polymorphic: bool
  dynamic: Argt? "only within the expand pass: the settled address of the dynamic type's table, and its size in bytes"
  lengths: Argt? "one for each LEN parameter, NONE where assumed or deferred. They hold only for a declaration or type-spec; an object carries its own"
}
node UNLIMITED shared "CLASS(*)" { dynamic: Argt? "as for DERIVED" }
node ASSUMED shared "TYPE(*)"
node TYPELESS shared "a BOZ or Hollerith constant, or NULL(), before its context gives it a type"
node ADDRESS shared "a machine address"
node ERROR shared "of an expression that has drawn a message"
node UNSIGNED : numeric shared "UNSIGNED, whose constants are INTEGER ones with its bits"

table Const "constant values, interned" { type: Dtype }

node INTEGER shared "two's complement, extended to 128 bits" { low: long, high: long }
node REAL shared "the bit pattern of its kind, filled up with zeros" { low: long, high: long }
node COMPLEX shared "a pair of reals" { real: REAL, imaginary: REAL }
node LOGICAL shared "a truth value" { truth: bool }
node CHARACTER shared "a string" { bytes: string "for kind 4, four bytes to a character, low byte first" }
node BOZ shared "a binary, octal or hexadecimal literal" { low: long, high: long }
node BYTES shared "raw storage: a Hollerith constant, or bits given to a type that cannot spell them" { bytes: string }
node NULL shared "a disassociated pointer or a null address"
node ADDRESS shared "the address of a static variable or a procedure" { target: Sym, offset: long }
node DESCRIPTOR shared "a pointer that is held as a descriptor, associated with a static variable" {
  base: ADDRESS
  element: Dtype "the target's type and length"
  polymorphic: bool
  dimensions: [INTEGER] "for each: the lower bound, the extent and the stride in bytes"
  mutable table: Sym? "of a polymorphic pointer, after the passes: the table of the target's type"
}
node ARRAY shared "an array; its type is that of an element" {
  shape: Shd "constant extents, with lower bounds of 1"
  elements: [Const] "in array element order; or just one, which fills the array"
}
node STRUCTURE shared "a value of derived type" { components: [Const?] "in order; NONE where undefined" }
