package org.jflang.flang1.tables

enum SymKind "what a name stands for" {
  UNKNOWN "declared, but not yet used in a way that tells"
  VARIABLE "also a dummy data object, a function's result and an associate name"
  CONSTANT "a named constant"
  PROCEDURE "defined here, external, dummy, an entry, a procedure pointer or an interface body"
  STATEMENT_FUNCTION
  INTRINSIC "the name of an intrinsic procedure"
  GENERIC "a generic name, operator or assignment"
  TYPE "a derived type"
  COMPONENT "a data component, or with EXTERNAL a procedure pointer component"
  BINDING "a specific type-bound procedure. Its `model` is the procedure or, with ABSTRACT, the deferred interface; its `offset` is its place in `bindings`"
  MODULE, PROGRAM, BLOCK_DATA
  BLOCK "the scope of a BLOCK or ASSOCIATE construct"
  COMMON "a common block as one scope declares it; blank common has no name"
  EQUIVALENCE "the storage that equivalenced variables outside COMMON share; it has SAVE if it is static"
  NAMELIST
  REDUCTION "what DECLARE REDUCTION says for one type. Its members are omp_out, omp_in and, with an initializer, omp_priv and omp_orig"
  MAPPER "what DECLARE MAPPER says for one type. Its member is the variable"
  LABEL "its name is its number; one that the compiler made has none"
  CONSTRUCT "a construct name"
  ALTERNATE_RETURN "a `*` among dummy arguments"
}

enum ArrayForm "how an object's bounds are given" {
  SCALAR
  EXPLICIT "both bounds of every dimension, constant or not"
  ASSUMED_SIZE "the last upper bound is NONE"
  ASSUMED_SHAPE "the upper bounds are NONE"
  DEFERRED "all bounds are NONE: a pointer, an allocatable, or an associate name"
  ASSUMED_RANK "there is no shape"
}

enum Intent "a dummy argument's INTENT" { UNSPECIFIED, IN, OUT, INOUT }

flags SymFlag "what the source declares about a symbol" {
  ALLOCATABLE, ASYNCHRONOUS, BIND_C, CONTIGUOUS, EXTERNAL, OPTIONAL, POINTER, PRIVATE, PROTECTED
  SAVE "declared, or implied by initialisation or by a bare SAVE"
  TARGET, VALUE, VOLATILE, THREADPRIVATE
  AUTOMATIC "the extension that keeps a local on the stack"
  ALWAYS_INLINE, NEVER_INLINE
  DUMMY, RESULT
  CRAY_POINTEE "its `container` is the integer that holds its address"
  BOUNDS_VARY "a Cray pointee declared with colons; its bounds are variables that ALLOCATE sets"
  ASSOCIATE_NAME
  FUNCTION, SUBROUTINE, ELEMENTAL
  PURE "also set for an elemental procedure that is not IMPURE"
  SIMPLE "it is PURE too"
  RECURSIVE
  EXPLICIT_INTERFACE "`members` and `result` give the characteristics"
  INTERFACE_BODY "declared by an interface body, so external or dummy whatever its `owner` is"
  SEPARATE "a separate module procedure. The `container` of its definition is its interface, whose link name it has"
  ABSTRACT
  ENTRY "an ENTRY; its `container` is the procedure whose body holds it"
  SEQUENCE
  NON_OVERRIDABLE
  ENUM "an enumeration type or, with BIND_C, an enum type; its one component is the integer"
}

flags SymFact "what checking has found out about a symbol, or made it for" {
  REGION "the procedure that a parallel region or task has become"
  HANDED_OVER "a block whose variables move into the task that it makes"
  MAY_BE_ABSENT "the private copy of an optional dummy. It is ALLOCATABLE, and has data if that is present"
  REDUCED "a variable into which several threads combine their results"
  PARTIAL_RESULT "one thread's copy of such a variable, whose terms may be added in any order"
  OWNS_STORAGE "a type with an allocatable component, at any depth short of a pointer"
  FINALIZABLE "a type that has a final subroutine, or whose parent or a plain component is FINALIZABLE"
  ASSIGNS_COMPONENTS "a type whose intrinsic assignment may call the defined assignment of a component"
  HOLDS_COARRAY "a type with a coarray component, at any depth"
  HAS_LENGTHS "a type with a LEN parameter, of its own or in a component short of a pointer or allocatable"
  LENGTH_PARAMETER "a component that holds the value of a LEN parameter"
  SIZED_BY_LENGTH "a component whose size depends on a LEN parameter. It is held as an ALLOCATABLE that always has data"
  PARENT "the component that holds an extended type's parent; it comes first"
  IMPLICIT_TYPE "its type comes from the implicit rules"
  IMPORTED "read from a module file: its storage or code is in another object"
  GENERATED "made by the compiler"
  REFERENCED
  DEFINED "a label that a statement carries; a variable that is given a value"
  ASSIGNED "a label that an ASSIGN statement names"
  ERRONEOUS "a message about it has been given, so later checks are silent"
  START_UP "the procedure that gives a module's variables their LEN parameters before the program starts"
  SCATTERED "an associate name whose selector takes from each element of an array a part that lies outside it"
}

record Sym "symbols. USE makes no new ones: scopes map local names to these" {
  name: string "in lower case"
  position: position
  mutable owner: Sym? "the unit, block or type that declares it; NONE for a global"
  mutable kind: SymKind
  mutable flags: SymFlag
  mutable facts: SymFact
  mutable type: Dtype? "for a function without an explicit interface, that of its result"
  mutable shape: Shd? "the bounds as declared, of the index type"
  mutable form: ArrayForm
  mutable coshape: Shd? "a coarray's cobounds. The last upper one is NONE; all are if they are deferred or a selector's"
  mutable intent: Intent
  mutable ignored: string "of a dummy: the letters among t, k and r that IGNORE_TKR gives it"
  mutable value: Const? "of a constant, its value; of a component or a type, its default; of a FORMAT's label, its text"
  mutable members: [Sym] "in order: dummies, components, specific procedures, or the variables of a COMMON, EQUIVALENCE or NAMELIST"
  mutable bindings: [Sym] "of a type: its dispatch table. The parent's bindings come first, each in its place or overridden there"
  mutable generics: [Sym] "of a type: its own GENERIC statements, whose members are bindings"
  mutable finals: [Sym] "of a type: its own final subroutines"
  mutable source: Syn? "of a parameterized type as defined, which is a template and has no members: its definition. Of a FORMAT's label: that statement"
  mutable template: Sym? "of a type made for one set of KIND values, its template; of a component whose bounds or length depend on a LEN parameter, itself as declared"
  mutable typeParameters: [Sym] "inherited ones first: constants for KIND, and for LEN variables whose `container` is a component and whose `definition` is the default"
  mutable enumerators: int "of an enumeration type: how many values it has"
  mutable passed: int "of a binding or procedure component: which dummy takes the object, counted from 1; 0 for NOPASS"
  mutable memberNames: string "of a NAMELIST: what its members are called where it is declared, between blanks"
  mutable result: Sym? "a function's result variable. Entries whose results are alike share one; others are equivalenced"
  mutable model: Sym? "the interface that PROCEDURE(name) gives it"
  mutable definition: Ast.expr? "a statement function's expression, converted to its type; the initial value of a variable or component that has LEN parameters"
  mutable container: Sym? "the COMMON or EQUIVALENCE in which a variable lies"
  mutable offset: long "bytes from the start of its container or type"
  mutable bytes: long "the size of a type, COMMON or EQUIVALENCE"
  mutable alignment: int "of a type, COMMON or EQUIVALENCE; of a variable, what a directive asks for"
  mutable linkName: string "the binding label; with BIND_C and none given, empty"
  mutable initial: Initial? "the latest part of its initial value"
  mutable nonRecursive: bool "of a procedure: it is declared NON_RECURSIVE"
  mutable inC: Sym? "of a dummy in a subprogram of which only some entries are BIND(C): itself as those receive it, if that differs"
  mutable locals: [Sym] "of a unit or block: every variable, dummy, COMMON and EQUIVALENCE that it owns"
  mutable regions: [Sym] "of a procedure or program: the regions in it, each before those inside it"
  mutable directives: [Ast.REGION] "the declarative directives that apply to it: REQUIRES, and DECLARE TARGET, VARIANT and MAPPER"
  mutable actions: [Ast.stmt] "of a REDUCTION: its combiner, and its initializer if it has one. Of a variable that has LEN parameters: the assignments that DATA stands for"
  mutable contained: [Sym] "of a unit: the procedures after its CONTAINS"
  mutable first: Std? "of a procedure or program: its ENTRY statement. Of a label: the statement that carries it"
  mutable last: Std? "its END statement"
}

record Initial "part of a static variable's initial value: DATA, an initialiser, or its type's default" {
  previous: Initial? "an earlier part, which this one overrides where they overlap"
  offset: long "bytes from the start of the variable"
  value: Const "already of the type and length that it initialises, or typeless and of that size"
  count: long "how many copies follow each other"
}

map SymToSym "a side table" { key: Sym, value: Sym }
map SymToAst "a side table" { key: Sym, value: Ast }
map SymToConst "a side table" { key: Sym, value: Const }
