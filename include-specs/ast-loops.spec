package org.jflang.flang1.tables

# The *loop form*, on which the loop passes work: the scalar form and the nodes of the group `loops`.
# `expand` makes them only if some loop pass is on, and `flatten` removes them.

enum LoopOrder "what is known about the order of a loop's trips" {
  SEQUENTIAL
  ANY_ORDER "one at a time, in any order: array statements, FORALL and DO CONCURRENT. They may share scratch storage"
  SIMD "side by side: no trip uses an array element that another stores"
}

extend Ast

group loops "allowed in the loop form, and not in the scalar form"

node LOOP : stmt low "opens a counted loop. After the pass `order`, the only kind that there is" { control: LOOP_CONTROL, order: LoopOrder }

node ACCESS : part loops shared "how to reach the elements of an array. Each list has an item of the index type for each dimension" {
  base: expr "the address of the first element"
  lowers: Astli
  extents: Astli "the last is -1 if it is not known"
  strides: Astli "in bytes"
  variable: Sym? "that through which it was found"
  contiguous: bool "each stride is the one before it times that dimension's extent"
  likelyStride: expr? "the constant that the first stride probably is, if it is not known"
}
node ELEMENT : expr loops shared "the address of an array element" {
  array: ACCESS
  subscripts: Asd
  inBounds: bool "it is part of a section. A subscript of any other may pass its bounds, as in old programs"
}
node CONFORMANCE : stmt loops "says that some settled extents are equal, since their arrays conform" { extents: Astli }
node TEMPORARY : stmt loops "gives a contiguous array its storage, whose place is decided late. Its base is a variable" { array: ACCESS, element: Dtype }
node END_TEMPORARY : stmt loops "ends the storage of a TEMPORARY" { first: MEMORY }
node RELEASE : stmt loops "frees an allocatable's data, if it has any" { first: MEMORY }
