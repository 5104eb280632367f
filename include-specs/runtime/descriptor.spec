package org.jflang.shared.runtime

enum TypeCode exported "the type and kind of a run-time object; a descriptor's `type`" {
  OTHER = -1
  INTEGER_1 = 1, INTEGER_2, INTEGER_4, INTEGER_8, INTEGER_16
  LOGICAL_1, LOGICAL_2, LOGICAL_4, LOGICAL_8
  REAL_4, REAL_8, REAL_10, REAL_16
  COMPLEX_4, COMPLEX_8, COMPLEX_10, COMPLEX_16
  CHARACTER_1, CHARACTER_4
  DERIVED
  C_POINTER "C_PTR and C_FUNPTR, in the descriptors that C sees"
  REAL_2, COMPLEX_2
  UNSIGNED_1, UNSIGNED_2, UNSIGNED_4, UNSIGNED_8, UNSIGNED_16
}

enum DescriptorAttribute exported "what a descriptor describes; its `attribute`" {
  OTHER = 0, POINTER, ALLOCATABLE
}

enum DescriptorFlag exported "masks for a descriptor's `flags`" {
  ADDENDUM = 1 "an addendum follows the last dimension"
  ALLOCATOR = 14 "three bits: the index of the allocator that owns the data; 0 is malloc"
  FITTED = 16 "`fit_string` chose the length, and not the program"
}

enum DescriptorVersion exported "values of a descriptor's `version`" { CURRENT = 1 }

layout Dimension "one dimension of an array; a CFI_dim_t" {
  lower: size "lower bound"
  extent: size "number of elements; -1 in the last dimension of an assumed-size array"
  stride: size "distance between neighbouring elements, in bytes"
}

layout Descriptor "a scalar or an array; a CFI_cdesc_t" {
  base: ptr "the first element; null when unallocated or disassociated"
  elementBytes: size "storage size of one element"
  version: i32 "a DescriptorVersion"
  rank: i8
  type: i8 "a TypeCode"
  attribute: i8 "a DescriptorAttribute"
  flags: i8 "DescriptorFlag bits"
  dims: [Dimension] "one for each rank"
}

# For objects whose rank or type the compiler does not know.

entry descriptor_size pure "the number of elements; negative for an assumed-size array"
  (array: *const Descriptor) -> size
entry descriptor_is_contiguous pure "1 if the elements are adjacent, else 0" (array: *const Descriptor) -> i32
entry descriptor_associated pure "1 if both describe the same elements, and there are some, else 0"
  (pointer: *const Descriptor, target: *const Descriptor) -> i32
entry descriptor_forward "describes the same object with every lower bound `lower`; `table` replaces its type unless it is null, and `elementBytes` its size unless that is negative"
  (to: *Descriptor, from: *const Descriptor, lower: size, table: ptr, elementBytes: size)
entry descriptor_pack "makes `packed`, a copy of a descriptor, describe a contiguous copy of the elements if they have gaps"
  (packed: *Descriptor, file: text, line: i32)
entry descriptor_without_gaps "`given`, which may be null, if its elements are adjacent; else a new descriptor of a copy"
  (given: ptr) -> ptr
entry descriptor_restore "frees what descriptor_without_gaps has made; `copyBack` is 1 if `given` first gets its elements"
  (given: *const Descriptor, used: *Descriptor, copyBack: i32)
entry descriptor_unpack "frees what descriptor_pack has made; `copyBack` is 1 if the original first gets its elements"
  (original: *const Descriptor, packed: *const Descriptor, copyBack: i32)
