package org.jflang.shared.runtime

# These run on the work queue. Each descriptor has an addendum: after its last dimension comes the
# address of its type's table. Each entry gives 0, or an AllocationError after which every object is
# valid: it can be destroyed, and nothing is lost.

entry object_initialize "gives raw storage its type's default value"
  (object: *const Descriptor) -> i32
entry object_initialize_like "the same, with the LEN parameters of the first element of `mold`, and storage for the components that they size. After a failure the object owns nothing"
  (object: *const Descriptor, mold: *const Descriptor) -> i32
entry object_reset "what INTENT(OUT) does: finalizes, frees and initializes, but keeps the LEN parameters and the storage that they size"
  (object: *const Descriptor) -> i32
entry object_clone "makes raw or zeroed storage a deep copy, with no defined assignment; a scalar `from` is copied to each element. After a failure `to` owns nothing"
  (to: *const Descriptor, from: *const Descriptor) -> i32
entry object_assign "intrinsic assignment between objects of one type and shape, or from a scalar, neither of which holds the other; `options` is a sum of AssignOption codes"
  (to: *const Descriptor, from: *const Descriptor, options: i32) -> i32
entry object_finalize "finalizes an object and its parts, but not those that are allocatable, and frees nothing"
  (object: *const Descriptor) -> i32
entry object_destroy "frees all that an object owns, but not its own storage, and leaves its allocatables unallocated; `finalize` is 1 if it and its parts are finalized on the way"
  (object: *const Descriptor, finalize: i32) -> i32

entry object_is_inert "1 if it is certain that ending the object, or assigning it to another, would call no procedure of the user's; else 0"
  (object: *const Descriptor) -> i32

entry object_assign_allocatable "assigns one PLAIN allocatable component to another, or to itself; `bytes` is -1 if they are descriptors, or else the size of their data"
  (to: ptr, from: ptr, rank: i32, bytes: size) -> i32

enum AssignOption exported "masks for object_assign" {
  FINALIZE = 1 "`to` is finalized first"
  MOVE = 2 "`from` is about to end, so its allocations may be taken where no final subroutine or defined assignment could tell"
}

enum TypeTrait exported "masks for a type's `traits`" {
  OWNS_STORAGE = 1 "it has an allocatable component, at any depth"
  FINALIZABLE = 2
  CALLS_ASSIGNMENT = 4 "a component that lies within it, at any depth, has a defined assignment"
  FLAT = 8 "all its parts, if it has any, are PLAIN allocatables"
  ZERO_DEFAULT = 16 "its default value is all zero bits, and is not stored"
  HAS_LENGTHS = 32 "it has a LEN parameter, or holds a component that has"
  REGULAR = 64 "it is not FINALIZABLE, has no lengths, and no part of it is a PARENT or COARRAY or has an assignment; nor is any that lies within it irregular"
  INERT = 128 "it is REGULAR, and so is all that it can own, none of which is polymorphic"
}

enum ComponentTrait exported "masks for a component's `traits`" {
  ALLOCATABLE = 1
  POINTER = 2 "of data or of a procedure"
  DESCRIPTOR = 4 "its storage is a descriptor, which may be all zero while there is no data"
  POLYMORPHIC = 8 "that descriptor has an addendum"
  PARENT = 16
  PLAIN = 32 "its elements are nothing but bytes"
  LENGTH = 64 "it holds a LEN parameter"
  SIZED = 128 "a LEN parameter sizes it, so it is held as an ALLOCATABLE"
  COARRAY = 256 "other images know where its data is, so assignment leaves that in place"
}

enum ArgumentTrait exported "masks that say how a user's procedure takes an object; 0 is by address" {
  DESCRIPTOR = 1 "in a descriptor with an addendum"
  CONTIGUOUS = 2 "with no gaps between the elements"
  SEQUENCE = 4 "the descriptor is that of the first element"
  POLYMORPHIC = 8 "with its dynamic type; otherwise with the declared one"
  ALLOCATABLE = 16 "as the allocatable component itself"
  ELEMENTAL = 32 "one element in each call"
}

layout Final "a final subroutine" {
  procedure: ptr
  rank: i32 "-1 for one that serves any rank; that one comes last"
  argument: i32 "ArgumentTrait bits"
}

layout Component "a component of a derived type" {
  name: text
  type: *const Type "the declared type; null for CLASS(*) and for a pointer"
  dims: *const Dimension "of an array that lies within the object"
  offset: size
  storageBytes: size "how much of the object it takes"
  elementBytes: size "unless a descriptor gives that"
  count: size "how many elements it has, unless a descriptor gives that"
  defaultValue: ptr "of each element of a SIZED one, or all of one that has LEN parameters; null if it has none of its own"
  defaultBytes: size
  assignment: i32 "which binding of its dynamic type assigns it, counted from 1; 0 for none; -n for the procedure whose address lies n bytes after this row's start"
  traits: i32 "ComponentTrait bits"
  rank: i8
  toArgument: i8 "ArgumentTrait bits for the first dummy of that binding"
  fromArgument: i8 "and for the second"
}

layout Type "the constant table of a type, which its address identifies. The addresses of its bindings follow it" {
  bytes: size "the size of one element; for CHARACTER, of one character"
  depth: size "how many types it extends"
  ancestors: ptr "the addresses of the tables of its base type, and so on down to its own"
  code: i32 "a TypeCode"
  traits: i32 "TypeTrait bits"
  parts: *const Component "the components that take more than a copy of their bytes, by offset. Those of a small scalar component may stand in for it"
  partCount: i32
  finalCount: i32
  finals: *const Final "its own, not its parent's"
  defaultValue: ptr "null if there is none, or with ZERO_DEFAULT"
  components: *const Component "all of them, in order"
  componentCount: size
}
