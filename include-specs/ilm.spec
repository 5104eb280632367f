package org.jflang.shared.ilm

# ILM is what flang1 hands to flang2; docs/ilm.md explains it.

enum IlmType "the type of a value" {
  VOID "no value"
  TRUTH "true or false; never in memory"
  I8, I16, I32, I64, I128
  F16, F32, F64, F80, F128, F64X2 "the sum of two F64: PowerPC's long double"
  C16 "complex, named by the size of a part", C32, C64, C80, C128, C64X2
  PTR "an address"
  RECORD "a structure that crosses a call by value; only slots have this type"
}

record IlmFile "source files" { name: string }

# ---- Calls

enum IlmExtension "how a small integer is widened where an ABI asks for it" {
  SIGNED
  UNSIGNED
  CHARACTER "as C's plain char"
}

table IlmInterface "what crosses a call" { }
node MEMBER shared "a scalar inside a record" { offset: int, type: IlmType }
node RECORD shared "the layout of a structure passed or returned by value" {
  bytes: long
  alignment: int
  members: [MEMBER] "all its scalars in order; may be empty above 128 bytes, where no ABI looks"
}
node SLOT shared "a parameter or a result" {
  type: IlmType
  record: RECORD? "the layout, when the type is RECORD"
  extension: IlmExtension
  promises: PROMISES?
  chain: bool "the static chain that a trampoline supplies"
}
node PROMISES shared "what is known of an address that is passed or returned" {
  noAlias: bool "memory changed during the call is reached through this address only, or not at all"
  noCapture: bool "no copy of the address outlives the call"
  readOnly: bool "nothing is written through it"
  readableBytes: long "this many bytes may be read at any time"
  alignment: int "0 when unknown"
}
node SIGNATURE shared "the parameters and result of a procedure" {
  result: SLOT?
  parameters: [SLOT]
  variadic: bool "called as a variadic C function would be"
}

# ---- Storage and procedures

enum IlmLinkage "who may see and define a global" {
  IMPORTED "defined in another file"
  EXPORTED
  INTERNAL "seen in this file only"
  PRIVATE "internal and nameless; its address has no meaning"
  COMMON "zero-filled, and merged with others of its name"
  MERGED "defined alike in every file that needs it"
  WEAK "gives way to another definition"
  OPTIONAL "defined in another file, or nowhere: then its address is null"
}

flags IlmTrait "facts about a global" {
  READ_ONLY "storage that is never written"
  THREAD_LOCAL "storage with a copy for each thread"
  MAIN "the main program"
  START_UP "runs when the program or library is loaded"
  NO_RETURN
  READS_ARGUMENTS_ONLY "writes nothing, and reads only what its arguments point to"
  NO_MEMORY "reads and writes nothing"
  NEVER_INLINE
  ALWAYS_INLINE
  UNOPTIMIZED "its code is made as at -O0. It has NEVER_INLINE too"
  STRICT_FLOAT "floating-point operations keep their order, rounding mode and exceptions"
  HEAP_ONLY "uses only what its arguments point to, and memory that the program cannot name"
  INLINE_MATHEMATICS "short sequences, right to a few units in the last place, may replace calls of mathematical functions"
  VECTOR_MATHEMATICS "the vector forms of mathematical functions may be called"
  INTERNAL_BODY "its body is a procedure that only this file sees, to which it forwards"
  EXACT_FLAGS "no operation is computed in a way that signals more exceptions than it should"
  KEEPS_WIDTH "storage that stays an integer, even if it can hold only two values"
  AVX2_VERSION "it is compiled for AVX2 and for older processors, and each call chooses"
}

table IlmGlobal "everything that has a link-time name" {
  mutable name: string
  mutable linkage: IlmLinkage
  mutable traits: IlmTrait
}
node STORAGE "static storage; its IlmPiece rows give the parts that are not zero" {
  mutable bytes: long
  mutable alignment: int
}
node PROCEDURE "a procedure; its body is the ILM rows from `first` to `last`" {
  mutable signature: IlmInterface.SIGNATURE
  mutable first: Ilm?
  mutable last: Ilm?
  mutable scope: IlmScope.ROUTINE? "present under -g"
}
node ALIAS "another name for a procedure that this file defines" { target: PROCEDURE }

table IlmPiece "parts of initial values; those of one owner are in order and do not overlap" {
  owner: IlmGlobal.STORAGE
  offset: long
}
node RUN "a pattern of bytes, repeated" { pattern: string, count: long }
node RELOCATION "an address" { target: IlmGlobal, addend: long }

record IlmLocal "storage in a procedure's frame" { name: string, bytes: long, alignment: int }

# ---- What optimisation may assume

record IlmAliasClass "kinds of data: two accesses overlap only if one's class contains the other's" {
  name: string
  parent: IlmAliasClass?
}

enum IlmChoice "whether a transformation is wanted" { AUTOMATIC, ALWAYS, NEVER }

record IlmLoop "hints about a loop" {
  vectorize: IlmChoice
  vectorWidth: int "0 leaves the choice to LLVM"
  unroll: IlmChoice
  unrollCount: int "0 leaves the choice to LLVM"
  independent: bool "no trip uses what another stores through an INDEX. The loop is the rows from its label to its jump"
  lanes: int "if not 0, it has just so many trips, which are independent and leave nothing in its scalars; each access that moves goes up by its own size"
}

enum IlmLicence "a liberty that may be taken with an operation" {
  EXACT "none: integers wrap, and reals are rounded as written"
  NO_OVERFLOW "the signed integer result fits its type"
  REORDER "a sum or product of reals may be computed in any order. Like CHAINED, it is not fused. The operands of such a minimum or maximum are not NaN"
  CHAINED "a step of a running total, which is not fused with a multiplication: that would lengthen the wait for the next step"
}

# ---- Operations

enum IlmUnary "operations on one value" {
  NEGATE
  NOT "of a truth value, or of every bit"
  PARENTHESES "the operand is computed as a whole before it is used"
  ABSOLUTE "of a complex value it is real"
  REAL_PART, IMAGINARY_PART, CONJUGATE
  POPULATION_COUNT, LEADING_ZEROS, TRAILING_ZEROS
  FREEZE "an integer itself; or, if it was never defined, some value that is safe to test"
  OPAQUE "a real itself, of which nothing is assumed"
}

enum IlmBinary "operations on two values of the result's type" {
  ADD, SUBTRACT, MULTIPLY, DIVIDE
  REMAINDER "has the sign of the left operand"
  UNSIGNED_DIVIDE
  POWER "the right operand may instead be an integer of any size"
  MINIMUM "the right operand, if either is a NaN", MAXIMUM
  AND, OR, XOR
  SHIFT_LEFT "in all shifts the count is unsigned, and may be the width or more"
  SHIFT_RIGHT, SHIFT_RIGHT_SIGNED
}

enum IlmCondition "comparisons; with a NaN only NOT_EQUAL holds" {
  EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL
  BELOW "unsigned", BELOW_OR_EQUAL, ABOVE, ABOVE_OR_EQUAL
}

enum IlmConversion "how a value changes its type" {
  NUMERIC "keeps the value; a real is truncated to an integer, and true becomes 1"
  UNSIGNED "as NUMERIC, but the integer has no sign: it is widened with zeros"
  NEAREST "real to integer, halves away from zero"
  FLOOR "real to integer"
  CEILING "real to integer"
  BITS "between an integer and a real of one size; an F80 goes with an I128"
}

enum IlmFunction "mathematical functions; operands have the result's type unless noted" {
  SQRT, EXP, LOG, LOG10, SIN, COS, TAN, ASIN, ACOS, ATAN, SINH, COSH, TANH, ASINH, ACOSH, ATANH
  ATAN2, HYPOT, ERF, ERFC, GAMMA, LOG_GAMMA
  BESSEL_J0, BESSEL_J1, BESSEL_Y0, BESSEL_Y1
  BESSEL_JN "the first operand is an I32", BESSEL_YN
  TRUNCATE, ROUND "halves away from zero", FLOOR, CEILING
  COPY_SIGN, FUSED_MULTIPLY_ADD, NEXT_AFTER
  MINIMUM_NUMBER "passes over a NaN", MAXIMUM_NUMBER
  SCALE "the second operand is an I32"
  FRACTION "C's frexp", EXPONENT "the I32 that frexp stores"
}

enum IlmAtomic "indivisible operations on an integer of at most 64 bits. All but STORE and FENCE give what the memory held" {
  LOAD, STORE, EXCHANGE
  COMPARE_EXCHANGE "stores only if the memory holds `expected`"
  ADD "also of an F32 or F64, as is the next", SUBTRACT
  AND, OR, XOR, MINIMUM, MAXIMUM
  FENCE "only orders the accesses around it"
}

enum IlmMemoryOrder "how an atomic operation orders other accesses, as in C11" { SEQUENTIAL, RELAXED, ACQUIRE, RELEASE, ACQUIRE_RELEASE }

enum IlmLikelihood "how a branch usually goes" { UNKNOWN, LIKELY, UNLIKELY }

table Ilm "operations, in the order in which they run" { type: IlmType, line: int, file: IlmFile? }
group value "an operation whose row names its result"

node CONSTANT : value "the bits of an integer, real, truth value or null address" { low: long, high: long }
node PARAMETER : value "a parameter, counted from 0; of a record, the address of the callee's copy" { index: int }
node STATIC_ADDRESS : value "the address of a global" { global: IlmGlobal }
node FRAME_ADDRESS : value "the address of a local" { local: IlmLocal }
node INDEX : value "base + offset * scale" {
  base: value
  offset: value
  scale: long
  inBounds: bool "the base and the result lie in one object"
}

node UNARY : value "an operation on one value" { operator: IlmUnary, operand: value, licence: IlmLicence }
node BINARY : value "an operation on two values" { operator: IlmBinary, left: value, right: value, licence: IlmLicence }
node COMPARE : value "a comparison of two values of one type" { condition: IlmCondition, left: value, right: value }
node CONVERT : value "a change of type" { method: IlmConversion, operand: value }
node COMPLEX : value "a complex value from its parts" { real: value, imaginary: value }
node SELECT : value "one of two values, both already computed" { condition: value, ifTrue: value, ifFalse: value }
node MATH : value "a mathematical function" { function: IlmFunction, operands: [value] }

node LOAD : value "reads memory" {
  address: value
  alignment: int
  isVolatile: bool
  aliasClass: IlmAliasClass?
  region: int "within one call, accesses to different regions never overlap; 0 is no region. But those below -1 are parts of -1"
}
node STORE "writes memory" {
  address: value
  value: value
  alignment: int
  isVolatile: bool
  aliasClass: IlmAliasClass?
  region: int
}
node COPY "copies bytes" {
  destination: value
  source: value
  bytes: value
  alignment: int
  isVolatile: bool
  mayOverlap: bool "false when the two are disjoint or the same"
}
node FILL "sets bytes to one I8" { destination: value, pattern: value, bytes: value, alignment: int, isVolatile: bool }
node ATOMIC : value "an access that no other thread can divide; the address is a multiple of the size" {
  operation: IlmAtomic
  address: value?
  operand: value?
  expected: value?
  order: IlmMemoryOrder "LOAD and STORE take the half that applies to them"
  failureOrder: IlmMemoryOrder "of a COMPARE_EXCHANGE that stores nothing"
}

node STACK_ALLOCATE : value "storage that lasts until the return" { bytes: value }

node CALL : value "calls a procedure; a record is given by its address" {
  callee: value
  signature: IlmInterface.SIGNATURE "need not be the one that the callee is defined with"
  arguments: [value]
  resultAddress: value? "where a record result goes"
  mutable isInlined: bool "the callee is to be inlined here, if this file defines it"
  mutable isKept: bool "the callee is not to be inlined here, whatever its traits"
}
node RETURN "leaves the procedure; a record is given by its address" { value: value? }

node DECLARE "tells a debugger where a variable is" {
  variable: IlmVariable
  address: value
  isIndirect: bool "what lies there is the variable's address"
}
node ENTER_SCOPE "the rows that follow lie in this scope, whatever the flow of control" { scope: IlmScope }

node LABEL "a place to jump to; control also falls into it" { number: int }
node JUMP "goes to a label" { label: int, loop: IlmLoop? "on the jump that closes a loop" }
node BRANCH "goes to one of two labels" { condition: value, ifTrue: int, ifFalse: int, likelihood: IlmLikelihood }
node SWITCH "goes to a label chosen by an integer" { selector: value, cases: [IlmCase], otherwise: int }
node UNREACHABLE "control never gets here" { }

record IlmCase "one way out of a switch" { value: long, label: int }

# ---- Debug information

table IlmScope "places where names are declared" { name: string, line: int, file: IlmFile?, parent: IlmScope? }
node ROUTINE "a procedure or the main program" { mutable result: IlmDebugType? }
node BLOCK "a construct that declares names" { }
node MODULE shared "a module; with line 0, one that another file defines" { }
node COMMON shared "a COMMON block, as the parent declares it" { storage: IlmGlobal.STORAGE }

record IlmVariable "variables, as a debugger shows them" {
  name: string "empty for one that holds a bound or a length"
  type: IlmDebugType.type
  scope: IlmScope
  line: int
  file: IlmFile?
  mutable argument: int "the place among the dummy arguments, from 1; 0 for other variables"
  mutable storage: IlmGlobal.STORAGE? "without it, a DECLARE operation gives a local's address"
  mutable offset: long
  mutable linkName: string "of a module's variable that another file defines"
  mutable isConstant: bool "it has no address; `bits` is its value"
  mutable bits: long
}

record IlmImport "what USE makes visible: all of a module, or one variable" {
  scope: IlmScope
  module: IlmScope.MODULE?
  variable: IlmVariable?
}

enum IlmEncoding "what the bytes of a basic type mean" { INTEGER, REAL, COMPLEX, LOGICAL, UNSIGNED }

enum IlmOwnership "what a descriptor's null base means" { NEVER_NULL, ALLOCATABLE, POINTER }

table IlmDebugType "types, as a debugger shows them" { }
group type "a type"
node BASIC : type shared "an intrinsic type other than CHARACTER" { name: string, bytes: int, encoding: IlmEncoding }
node STRING : type shared "a character string" {
  characterBytes: int
  length: long
  lengthVariable: IlmVariable? "holds the length, when that is not constant"
}
node ARRAY : type shared "contiguous elements" { element: type, dimensions: [BOUNDS] }
node BOUNDS shared "one dimension; a variable, if present, replaces the constant before it" {
  lower: long
  lowerVariable: IlmVariable?
  upper: long
  upperVariable: IlmVariable?
  isAssumedSize: bool
}
node DESCRIBED : type shared "an array or a string behind a descriptor" {
  element: type
  rank: int "-1 if only the descriptor tells"
  lowers: [BOUNDS] "lower bounds that hold in place of the descriptor's"
  ownership: IlmOwnership
  bytes: long "the descriptor's size"
}
node REFERENCE : type shared "the address of a scalar" { target: type? }
node STRUCTURE : type "a derived type; its IlmField rows give its components" { name: string, bytes: long }

record IlmField "components, which may lead back to their owner" {
  owner: IlmDebugType.STRUCTURE
  name: string
  type: IlmDebugType.type
  offset: long
  isParent: bool "what an extended type inherits"
}
