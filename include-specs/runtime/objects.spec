package org.jflang.shared.runtime

# These run on the work queue. Each descriptor has an addendum: after its last dimension comes the
# address of its type's table. Each entry gives 0, or an AllocationError after which every object is
# valid: it can be destroyed, and nothing is lost.

entry object_initialize "gives raw storage its type's default value"
  (object: *const Descriptor) -> i32
entry object_clone "makes raw or zeroed storage a deep copy, with no defined assignment; a scalar `from` is copied to each element"
  (to: *const Descriptor, from: *const Descriptor) -> i32
entry object_assign "intrinsic assignment between objects of one type and shape, or from a scalar, neither of which holds the other; `finalize` is 1 if `to` is finalized first"
  (to: *const Descriptor, from: *const Descriptor, finalize: i32) -> i32
entry object_destroy "frees all that an object owns, but not its own storage, and leaves its allocatables unallocated; `finalize` is 1 if it and its parts are finalized on the way"
  (object: *const Descriptor, finalize: i32) -> i32

layout Type "the constant table of a type, which its address identifies. The addresses of its bindings follow it" {
  bytes: size "the size of one element; for CHARACTER, of one character"
  depth: size "how many types it extends"
  ancestors: ptr "the addresses of the tables of its base type, and so on down to its own"
  code: i32 "a TypeCode"
}
