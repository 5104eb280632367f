package org.jflang.flang1.sema.directive

# A comment after a message gives the sections of OpenMP 5.2 that it enforces.

messages OpenMpMessages "OpenMP directives"

# ---- What the files of directives/ demand
error clauseMisplaced (clause: string, directive: string) "{directive} cannot have a {clause} clause"
error clauseRepeated (clause: string) "this directive can have only one {clause} clause"
error clauseForm (clause: string, expected: string) "{clause} takes {expected}"
error modifiersClash (one: string, other: string) "a clause cannot have both {one} and {other}"
error tooNew (what: string, version: int) "{what} needs -fopenmp-version={version} or later"
error restricted (restriction: string) "{restriction}; OpenMP does not allow these clauses"
forgivable badlyNested (restriction: string) "{restriction}; OpenMP does not allow this nesting"  # 17.1
error directiveMisplaced (directive: string, place: string) "{directive} must be {place}"
error inPure (directive: string) "a pure procedure cannot hold {directive}"  # 3.1

# ---- Data sharing
error notAVariable () "only a whole variable or a named COMMON block can stand here"
error unknownCommon (name: string) "no COMMON block /{name}/ is declared here"
error sharedTwice (name: string) "'{name}' is in two data-sharing clauses of this directive"  # 5.4
error cannotBePrivate (name: string, reason: string) "'{name}' cannot have a private copy, as it is {reason}"  # 5.3
forgivable shouldNotBePrivate (name: string, reason: string) "'{name}' may not be made private, as it is {reason}"  # 5.3
forgivable privateInTeam (name: string, clause: string) "'{name}' is private in the enclosing PARALLEL, so it cannot be in {clause} here"  # 5.4.4, 5.4.5, 5.5.8
forgivable indexSharing (name: string, clause: string) "the index '{name}' of an associated loop cannot be in {clause}"  # 5.1.1
error notThreadprivate (name: string) "'{name}' is not THREADPRIVATE, so it cannot be in COPYIN"  # 5.7.1
forgivable mapExtends (name: string) "a TARGET DATA around this has mapped a part of '{name}', and this does not lie in that part"  # 5.8.3
error notPrivateOutside (name: string) "'{name}' must be private or THREADPRIVATE around the SINGLE, to be in COPYPRIVATE"  # 5.7.2
error badThreadprivate (name: string) "'{name}' cannot be THREADPRIVATE: it must be declared here, and be no dummy, result, automatic object or member of COMMON"  # 5.2
error needsSharing (name: string, clause: string) "'{name}' must be in a data-sharing clause, because of {clause}(NONE)"  # 5.4.1, 5.8.7
error noReduction (operation: string, type: string) "no reduction {operation} is defined for {type}"  # 5.5.5
error reductionRedeclared (operation: string, type: string) "{operation} is already declared for {type}"  # 5.5.11, 5.8.8
forgivable notStatic (name: string) "'{name}' must be saved, or belong to a module, to be in DECLARE TARGET"  # 7.8
error unknownMapper (name: string) "no mapper '{name}' is declared for this variable's type"  # 5.8.2
error notAllocatedHere (name: string, needed: string) "'{name}' cannot be given an allocator here: it must be {needed}"  # 6.5, 6.6, 6.7

# ---- Statements
error leavesConstruct (directive: string) "this branches out of an {directive} construct"  # 4.3
error needsLoops (depth: int) "this directive needs {depth} nested DO loops with integer indices"  # 4.4.1
error imperfectNest (clause: string) "with {clause}, no statement may stand between the associated loops"  # 4.4.1
error notRectangular (clause: string) "with {clause}, the limits of a loop cannot depend on an outer index"  # 4.4.1
error unknownTrips () "UNROLL FULL needs a loop with constant limits"  # 9.2.1
error scanForm () "an INSCAN reduction needs one SCAN directly in its loop, which lists just its variables"  # 5.6
error orderedTwice () "an iteration may run only one ORDERED construct"  # 15.10.2
error sinkWithoutSource () "this loop waits for iterations, but has no ORDERED DOACROSS(SOURCE:) that ends the wait"  # 15.9.6
forgivable teamsNotAlone () "a TARGET construct that holds TEAMS can hold nothing else"  # 10.2
error criticalInItself () "a CRITICAL construct inside another of the same name would wait for ever"  # 15.2
forgivable notWorkshared () "WORKSHARE can hold only assignments, WHERE and FORALL"  # 11.4
error atomicForm () "this is not a statement that ATOMIC can make: it must read, write, update or compare one scalar number or logical"  # 4.3.1.3

# ---- Variants and information
error unknownTrait (name: string, set: string) "'{name}' is no trait of the set {set}"  # 7.2
error badVariant (variant: string, base: string) "'{variant}' cannot be a variant of '{base}': it must be a procedure with the same characteristics"  # 7.5.4
error userError (text: string) "!$OMP ERROR: {text}"
warning userWarning (text: string) "!$OMP ERROR warns: {text}"
warning runsOnOneThread (name: string) "this DO CONCURRENT runs on one thread, as several iterations may define the same part of '{name}'; declare it LOCAL or SHARED"
