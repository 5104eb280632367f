package org.jflang.flang1.tables

# The parse tree. Nothing in it is resolved, and no node is shared. A node's position is that of its
# first character, except that an operation has its operator's.

table Syn "the parse tree of a program unit" { position: position }

group argument "what may stand in a parenthesised list"
group expr : argument "an expression"
group statement "a statement, or a construct with all that it holds"
group specification : statement "a statement of a specification part"
group executable : statement "a statement of an execution part"

# A generic specification is a name too, in one canonical spelling without blanks: `operator(+)`,
# `operator(.cross.)`, `operator(==)` (also for .EQ., and so on), `assignment(=)`, `read(formatted)`.
node NAME : expr "a name or a generic specification, in lower case" { text: string }
node LABEL : argument "a statement label, defined or used; among actual arguments, an alternate return" { value: int }

enum SynUnitForm "kinds of program unit" {
  PROGRAM, MODULE, SUBMODULE, BLOCK_DATA, SUBROUTINE, FUNCTION,
  MODULE_PROCEDURE "a separate module procedure that takes its heading from its interface"
}

# `f(x) = ...` may be a statement function, so the execution part starts at the first such statement, and
# may hold specification statements for as long as only such assignments precede them. DATA, NAMELIST,
# FORMAT, ENTRY and directives may stand anywhere in it. The parser reports any other late declaration;
# the order within the specification part is left to the checker.
node UNIT "a program unit, a contained procedure or an interface body" {
  form: SynUnitForm
  name: NAME? "NONE for an unnamed main program or BLOCK DATA"
  heading: HEADING? "of a subroutine or function"
  parents: [NAME] "of a submodule: its ancestor module, then its parent submodule if any"
  specifications: [specification]
  executables: [statement]
  contained: [UNIT]
  inertLabels: [LABEL] "labels that nothing may refer to: on declarations, ELSE, CASE, CONTAINS and the like"
  end: position "of the END statement"
}
node HEADING "what a SUBROUTINE, FUNCTION or ENTRY statement says beside its name" {
  attributes: [ATTRIBUTE] "the prefixes, and BIND"
  type: typeSpec? "the result type; `CHARACTER FUNCTION F*8` has its length here too"
  dummies: [argument] "NAME, or STAR for an alternate return"
  result: NAME?
}
node ENTRY : specification executable "ENTRY" { name: NAME, heading: HEADING }

# The label of a closing statement wraps a CONTINUE where a branch to it would arrive: after the
# construct for END IF and END SELECT; last in the body for END DO, END BLOCK, END ASSOCIATE, END CRITICAL,
# END TEAM and a unit's END. The terminal statement of a label DO is last in the innermost loop that it ends.
node LABELED : specification executable "a branch target or a FORMAT, with its label" { label: LABEL, statement: statement }
