package org.jflang.shared.runtime

# An *index* counts the images of a team from 1. A *process* counts all images from 0, and -1 is
# this one. A null `team` is the current team. A `number` other than 0 names a sibling of it.
# An entry that gives an ImageStatus leaves a failure to its caller.

enum ImageStatus exported "the value of STAT=; ISO_FORTRAN_ENV names these" {
  OK = 0, FAILED = 101, LOCKED, LOCKED_BY_OTHER, STOPPED, UNLOCKED, UNLOCKED_FAILED
  BAD_IMAGE_SET "SYNC IMAGES names an image twice, or one that does not exist"
}

entry image_message "defines the ERRMSG= variable of a statement that has STAT=, and gives the length of the whole message"
  (status: ImageStatus, variable: ptr, length: size) -> size
entry image_failure noreturn "a statement has failed and has no STAT=" (status: ImageStatus, file: text, line: i32)

entry image_count "NUM_IMAGES" (team: ptr, number: size) -> size
entry image_this "THIS_IMAGE" (team: ptr) -> size
entry image_select "the process that has an index; fails if there is none"
  (index: size, team: ptr, number: size, file: text, line: i32) -> i32
entry image_status "whether a process is known to have stopped or failed" (process: i32) -> ImageStatus
entry image_list "stores the indices of the images that have a status, and gives their number"
  (team: ptr, status: ImageStatus, indices: *size) -> size
entry image_fail noreturn "FAIL IMAGE" ()

enum TeamLevel exported "GET_TEAM's argument" { CURRENT = -1, INITIAL = -2, PARENT = -3 }

entry team_get "GET_TEAM" (level: TeamLevel, file: text, line: i32) -> ptr
entry team_number "TEAM_NUMBER" (team: ptr) -> size
entry team_form "FORM TEAM; `index` is 0 without NEW_INDEX="
  (number: size, index: size, variable: ptr, file: text, line: i32) -> ImageStatus
entry team_change "CHANGE TEAM" (team: ptr, file: text, line: i32) -> ImageStatus
entry team_end "END TEAM, which deallocates the coarrays that the team has allocated" () -> ImageStatus

entry sync_team "SYNC TEAM, and SYNC ALL" (team: ptr) -> ImageStatus
entry sync_images "SYNC IMAGES; a negative count stands for `*`" (indices: *const size, count: size) -> ImageStatus
entry sync_memory "SYNC MEMORY" () -> ImageStatus

# In what follows, an address that comes with a process lies in that process's memory.

entry lock_acquire "LOCK; it waits unless `acquired` is given" (process: i32, lock: ptr, acquired: *i32) -> ImageStatus
entry lock_release "UNLOCK" (process: i32, lock: ptr) -> ImageStatus
entry event_post "EVENT POST, and NOTIFY=" (process: i32, event: ptr) -> ImageStatus
entry event_wait "EVENT WAIT and NOTIFY WAIT" (event: ptr, count: size) -> ImageStatus

enum AtomicOperation exported "what is done to an atomic variable" { READ, WRITE, ADD, AND, OR, XOR, SWAP_IF_EQUAL }

entry image_atomic "gives the value that the variable had"
  (process: i32, variable: ptr, operation: AtomicOperation, operand: i32, expected: i32) -> i32

entry coarray_register "makes newly allocated storage a coarray, and synchronizes. `holder` is where the allocatable keeps its address, `type` is null unless its elements need ending, and `cobounds` has a lower and an upper one for each codimension"
  (holder: ptr, bytes: size, type: *const Type, cobounds: *const size, corank: i32, file: text, line: i32) -> ImageStatus
entry coarray_release "synchronizes, before a coarray's storage is freed" (data: ptr) -> ImageStatus
entry coarray_moved "notes a coarray's new holder after MOVE_ALLOC, and synchronizes" (holder: ptr) -> ImageStatus
entry coarray_cobounds "those given to coarray_register" (data: ptr, file: text, line: i32) -> ptr
entry coarray_address "the place in another process that corresponds to one in a coarray"
  (process: i32, address: ptr, file: text, line: i32) -> ptr
entry image_own_table "this process's copy of another's type table, or null" (process: i32, table: ptr) -> ptr

enum TransferWay exported "what a transfer does with its buffer" {
  GET, PUT
  PUT_CHANGES "puts those elements that differ from a second copy, which follows the first"
}

entry image_transfer "moves an object's elements, which are adjacent in `buffer`, in one transfer"
  (process: i32, way: TransferWay, buffer: ptr, object: *const Descriptor)
entry image_transfer_scattered "the same for elements whose addresses are listed"
  (process: i32, way: TransferWay, buffer: ptr, addresses: ptr, count: size, elementBytes: size)
entry image_get_owned "gives the bytes of another process's objects copies of what they own there"
  (process: i32, copy: ptr, count: size, type: *const Type)

layout Reduction "the progress of a collective; it starts as zero" { round: i32, status: ImageStatus }

entry collective_next "receives a partial result, which the caller combines with its own; 0 when there are no more"
  (reduction: *Reduction, incoming: ptr, bytes: size) -> i32
entry collective_finish "hands on this image's partial result, and replaces it with the total"
  (reduction: *Reduction, data: ptr, bytes: size) -> ImageStatus
entry collective_broadcast "CO_BROADCAST; `type` is null unless the elements own storage"
  (data: ptr, bytes: size, type: *const Type, source: size, file: text, line: i32) -> ImageStatus
