package org.jflang.flang1.tables

# What the passes note about symbols. No module file holds any of it.

record SavedSpecification of Sym "the variables in which the entry pass has saved specification expressions" {
  mutable savedShape: Shd? "bounds that name those variables"
  mutable savedCoshape: Shd? "likewise cobounds"
  mutable savedLength: Ast.expr? "likewise a character length that is not constant"
  mutable savedLengths: Argt? "likewise LEN parameters"
}

record EntryConvention of Sym "how the entry pass has settled that procedures are entered and left" {
  mutable parameters: [Sym] "what a procedure or entry receives, hidden parameters too"
  mutable returned: Sym? "the variable whose value a procedure or entry returns"
  mutable byValue: bool "a parameter that arrives as a value, not as the address of its storage"
}

record Placement of Sym "storage that is not where a declaration would put it" {
  mutable onHeap: bool "a local whose storage only holds the address of its data"
  mutable home: Sym? "of such a local, the static storage that the outermost call uses instead"
  mutable allocator: Argt? "of such a local, the handle of the OpenMP allocator that gives it its data, and an alignment"
  mutable table: bool "static, read-only data of the compiler's own; with a `linkName`, every file that needs it defines it"
}

record Constancy of Sym "what the maker of a temporary promises to later passes" {
  mutable settled: bool "it keeps its value for as long as any expression that names it is in use"
}

record FloatStatus of Sym "what expansion has found out about the floating-point environment" {
  mutable usesStatus: bool "a procedure that reads or sets IEEE flags or modes"
}

record Specialization of Sym "the copies that the pass `specialize` has made" {
  mutable variants: [Sym] "a procedure's copies for certain arguments"
  mutable variant: bool "such a copy of its `container`. It has only statements of its own"
}

record ProcessorChoice of Sym "what `processor-dispatch` has chosen" {
  mutable wide: bool "a procedure that is compiled for AVX2, beside a version for older processors"
}

record AssignmentAdapter of Sym "how the runtime calls a defined assignment whose right side is VALUE" {
  mutable procedure: Sym? "of the binding: a subroutine that takes both sides by address, and calls it"
}
