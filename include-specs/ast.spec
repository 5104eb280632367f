package org.jflang.flang1.tables

# Checking leaves the nodes of the first two sections. The transform passes reduce them to the
# *scalar form*, which lowering accepts: the nodes of the group `low`, in which every expression is a
# scalar number, logical value or address, and only CONTINUE carries a label.
#
# Expressions are made by `Build`, which gives them their type, shape and folded value.

enum Operator "operator codes; the numbers are Classic Flang's" {
  NEG = 0, ADD, SUB, MUL, DIV
  XTOI "power with an integer exponent", XTOX
  CAT = 13, LEQV = 15, LNEQV, LOR, LAND, EQ, GE, GT, LE, LT, NE, LNOT, LOC, REF, VAL
}

flags AstFlag "what `Build` has worked out about an expression" {
  FINISHED "the alias and the other flags are set"
  CALLS "it holds a reference to a procedure that is not intrinsic"
}

table Ast "typed expressions and statements" limit 67108864 {
  type: Dtype? "NONE for statements, subroutine references and parts of lists"
  shape: Shd? "NONE for a scalar. Until the scalarizer has evaluated them, only its constant bounds can be relied on"
  mutable alias: Const? "the value, if it is constant"
  mutable flags: AstFlag
}
group expr "an expression"
group lvalue : expr "an expression that may name storage"
group part "an element of a list that is not a value itself"
group stmt "a statement"
group low "allowed in the scalar form"

# ---- Expressions

node CONSTANT : expr low shared "a literal or computed constant" { value: Const }
node IDENT : lvalue low shared "a variable, named constant or procedure. In the scalar form, a variable whose storage holds one scalar" { sym: Sym }
node SUBSCRIPT : lvalue shared "an array element or section" { array: expr, subscripts: Asd }
node MEMBER : lvalue shared "a component. An inherited one is reached through the parent components" { parent: expr, component: Sym }
node SUBSTRING : lvalue shared "a substring" { parent: expr, first: expr?, last: expr? }
node COMPLEX_PART : lvalue shared "%re or %im" { parent: expr, imaginary: bool }
node UNARY : expr low shared "NEG or LNOT; before the scalar form also LOC, REF and VAL" { operator: Operator, operand: expr }
node BINARY : expr low shared "an intrinsic operation on operands of one type and kind, but for XTOI's exponent. Addresses take EQ and NE" { operator: Operator, left: expr, right: expr }
node PARENS : expr low shared "parentheses, which make a value of a variable and fix the order of arithmetic" { operand: expr }
node CONVERT : expr low shared "conversion between numeric and logical types and kinds, or an integer and an address; before the scalar form also between character kinds" { operand: expr }
node CALL : expr "a reference to a function, statement function or subroutine; never shared" {
  callee: expr "an IDENT, the MEMBER of a procedure pointer component, or a BINDING_REF"
  arguments: Argt "with an explicit interface, one for each dummy, the passed object too, and NONE where absent"
}
node BINDING_REF : expr shared "the procedure that a polymorphic object's dynamic type binds; it has no type or shape" {
  object: expr? "NONE if it is no designator, and so only the passed argument"
  binding: Sym
}
node GUARD_NUMBER : expr shared "which guard of a SELECT TYPE applies, counted from 1, or 0. A polymorphic guard is CLASS IS" { object: expr, guards: [Dtype] }
node RANK_GUARD : expr shared "the rank of an assumed-rank dummy, or -1 if its argument is of assumed size" { object: expr }
node INTRINSIC : expr shared "a reference to an intrinsic function or subroutine" {
  id: Intrinsic
  arguments: Argt "one for each dummy of its row, and NONE where absent"
}
node CONDITIONAL : expr shared "a conditional expression: only the chosen operand is evaluated" { condition: expr, ifTrue: expr, ifFalse: expr }
node ARRAY_CONSTRUCTOR : expr shared "[...]; its items have its type and kind, but not always its length" {
  items: Astli "expressions and IMPLIED_DO"
  length: expr? "the character length of its type-spec"
}
node STRUCTURE_CONSTRUCTOR : expr shared "t(...)" { values: Argt "one for each component, converted as by assignment but for length and shape" }
node ERROR : expr shared "stands for an expression that has drawn a message; later checks accept it in silence"

node TRIPLET : part shared "a subscript triplet, a pair of bounds, or a CASE range" { lower: expr?, upper: expr?, stride: expr? }
node LOOP_CONTROL : part low shared "index = first, last, step; all of the index's type. In FORALL, DO CONCURRENT and array constructors the index is a symbol of its own" { index: IDENT, first: expr, last: expr, step: expr? }
node IMPLIED_DO : part shared "an implied DO of an array constructor or an I/O list" { control: LOOP_CONTROL, items: Astli }
node LABEL_REF : part shared "an alternate return argument" { label: Sym }
node SWITCH_CASE : part low shared "one way out of a SWITCH" { value: long, label: Sym }
node ALLOCATION : part shared "an object of ALLOCATE" { object: expr, bounds: Astli? "a TRIPLET for each dimension", cobounds: Shd?, allocator: Argt? "the handle of an OpenMP allocator, and an alignment" }

# ---- Statements. Constructs are flat, and EXIT and CYCLE are GOTOs to labels that checking makes.

enum LoopAdvice "what a directive asks for" {
  VECTORIZE, DO_NOT_VECTORIZE, UNROLL, DO_NOT_UNROLL
  INDEPENDENT "IVDEP or OpenMP's SIMD: the trips may run side by side"
  ORDERED "it holds OpenMP's ORDERED SIMD, and so is not INDEPENDENT after all"
  MASKED "it can run in vectors, under masks, with no exception that its source does not raise. This hint comes first"
  LANES "it has just `amount` trips, which are independent and walk up their arrays, and which may be made at once"
}

node ENTRY : stmt low "the first statement of a procedure or program, or an ENTRY statement" { procedure: Sym }
node END : stmt low "the last statement, which returns"
node RETURN : stmt low "RETURN; the scalar form has no alternate" { alternate: expr? }
node CONTINUE : stmt low shared "does nothing"
node ASSIGN : stmt low "intrinsic assignment; the value has the target's type and kind, but not always its length or shape" { target: expr, value: expr }
node DEFINED_ASSIGN : stmt "defined assignment; the second argument is in parentheses" { call: CALL }
node POINTER_ASSIGN : stmt "pointer assignment, and NULLIFY" { pointer: expr, target: expr, bounds: Astli? "a TRIPLET for each dimension" }
node EVALUATE : stmt low "calls a subroutine" { call: expr }
node IF_THEN : stmt low "opens an IF construct; a logical IF is one too" { condition: expr }
node ELSE_IF : stmt "ELSE IF" { condition: expr }
node ELSE : stmt low shared "ELSE"
node END_IF : stmt low shared "END IF"
node DO : stmt "opens a counted loop; its index may be real" { control: LOOP_CONTROL }
node DO_WHILE : stmt low "opens a loop; the scalar form has no condition" { condition: expr? }
node DO_CONCURRENT : stmt "opens DO CONCURRENT" { controls: Astli, mask: expr? }
node END_DO : stmt low shared "closes any loop. To go round again, jump to a CONTINUE just before it"
node LOOP_HINT : stmt low shared "a directive's advice about the innermost loop around it" { advice: LoopAdvice, amount: int "a width or count; 0 leaves it open" }
node GOTO : stmt low "GO TO" { label: Sym }
node SWITCH : stmt low "jumps by an integer's value, or else goes on: computed and assigned GO TO. ASSIGN stores a label's number" { selector: expr, cases: Astli }
node ARITHMETIC_IF : stmt "arithmetic IF" { value: expr, negative: Sym, zero: Sym, positive: Sym }
node SELECT_CASE : stmt "opens SELECT CASE" { selector: expr }
node CASE : stmt "starts a case" { ranges: Astli? "constants and TRIPLETs of the selector's kind; NONE for the default" }
node END_SELECT : stmt shared "END SELECT"
node WHERE : stmt "opens WHERE; a WHERE statement is a construct too" { mask: expr }
node ELSEWHERE : stmt "ELSEWHERE" { mask: expr? }
node END_WHERE : stmt shared "END WHERE"
node FORALL : stmt "opens FORALL; a FORALL statement is a construct too" { controls: Astli, mask: expr? }
node END_FORALL : stmt shared "END FORALL"
node BLOCK : stmt "opens BLOCK or ASSOCIATE" { scope: Sym, names: [Sym] "associate names", selectors: Astli? "one for each name, which in a SELECT TYPE may have a narrower type" }
node END_BLOCK : stmt shared "closes BLOCK or ASSOCIATE"
node ALLOCATE : stmt "ALLOCATE" { allocations: Astli, dynamicType: Dtype? "that of a type-spec", length: expr? "the character length of a type-spec", source: expr?, mold: expr?, stat: expr?, message: expr? }
node DEALLOCATE : stmt "DEALLOCATE" { objects: Astli, stat: expr?, message: expr? }
node STOP : stmt "STOP, ERROR STOP or PAUSE" { kind: StopKind, code: expr?, quiet: expr? }
node FAIL : stmt "a run-time error, as after an assigned GO TO that found no label" { message: string }

# ---- Only the transform passes make these

enum Reach "how memory belongs to the variable through which it was found" {
  ANY "not at all: it is a pointer's target, or nothing is known"
  STORAGE "it is in the variable's storage: its data, or its address or descriptor if it has one"
  OWNED "it is data that only this variable reaches, unless that is a TARGET: allocatable, automatic or assumed-shape"
  MEMBER "as STORAGE, and known not to run on into another member of the variable's COMMON block"
}

node CREATE : stmt "gives the locals of a procedure or block their storage and default values" { scope: Sym, skipped: [Sym] "those that do not exist when this entry is called" }
node ADDRESS_OF : expr low shared "the address of a variable's storage (for a dummy, what was passed, so null if absent) or of a procedure" { sym: Sym }
node CONSTANT_ADDRESS : expr low shared "the address of a read-only copy of any constant; a NUL follows a string" { value: Const }
node OFFSET : expr low shared "base + index * scale, within one object; the index is of the index type" { base: expr, index: expr, scale: long }
node MEMORY : lvalue low shared "the scalar at an address. One of derived type is only an argument or the result of a PLAIN_CALL" {
  address: expr
  variable: Sym?
  reach: Reach
  allocatable: Sym? "the allocatable component in whose data it lies"
  isDescriptor: bool "it is part of a descriptor, or an address that stands in for one"
}
node MACHINE_UNARY : expr low shared "an ILM operation" { operator: IlmUnary, operand: expr }
node MACHINE_BINARY : expr low shared "an ILM operation" { operator: IlmBinary, left: expr, right: expr, licence: IlmLicence }
node MACHINE_COMPARE : expr low shared "an ILM comparison" { condition: IlmCondition, left: expr, right: expr }
node MACHINE_CONVERT : expr low shared "an ILM conversion" { method: IlmConversion, operand: expr }
node MATH : expr low shared "an ILM function" { function: IlmFunction, operands: Argt }
node MAKE_COMPLEX : expr low shared "a complex value from reals of its kind" { real: expr, imaginary: expr }
node SELECT : expr low shared "one of two values, both of which are evaluated" { condition: expr, ifTrue: expr, ifFalse: expr }
node PLAIN_CALL : expr low "a call whose arguments are all values, hidden ones too; it is the whole of an EVALUATE or of an ASSIGN's value" {
  callee: expr "an address"
  procedure: Sym? "the procedure or interface, for what it promises"
  arguments: Argt
}
node RUNTIME_CALL : expr low "a call of the runtime; its arguments have the entry's types" { entry: RuntimeEntry, arguments: Argt }
node STACK_STORAGE : expr low "the address of fresh storage that lasts until the procedure returns" { bytes: expr }
node COPY_BYTES : stmt low "copies storage" { destination: expr, source: expr, bytes: expr, mayOverlap: bool "false when the two are disjoint or the same" }
node FILL_BYTES : stmt low "sets every byte to an INTEGER(1)" { destination: expr, pattern: expr, bytes: expr }

# ---- Side tables

list Asd shared "subscripts: scalars and TRIPLETs of the index type, and vectors of any integer kind" { subscript: Ast }
list Argt shared "arguments" { argument: Ast? }
list Astli shared "general lists" { item: Ast }
list Shd shared "shapes. A dimension runs from lower to upper by stride, all of the index type; NONE is not known" {
  lower: Ast.expr?
  upper: Ast.expr?
  stride: Ast.expr?
}

flags StdFlag "facts about a statement" {
  BRANCH_TARGET "something jumps to its label"
  ORIGINAL "written by the user"
  PURE, PARALLEL, CRITICAL, TASK, ATOMIC
}

record Std "statements, as a doubly linked list for each procedure" {
  position: position "its file and line"
  mutable ast: Ast.stmt
  mutable next: Std?
  mutable previous: Std?
  mutable label: Sym?
  mutable block: Sym? "the innermost BLOCK around it"
  mutable flags: StdFlag
}

record ShapeUse "the shape with which the scalarizer evaluated an array expression; only dumps read it" {
  position: position
  procedure: Sym
  expr: Ast.expr
  shape: Shd
}

map AstToAst "a side table" { key: Ast, value: Ast }
