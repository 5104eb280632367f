package org.jflang.flang1.sema.directive

# A comment after a message gives the sections of OpenMP 4.5 that it enforces.

messages OpenMpMessages "OpenMP directives"
error clauseMisplaced (clause: string, directive: string) "!$OMP {directive} cannot have a {clause} clause"
error clauseRepeated (clause: string) "this directive can have only one {clause} clause"
error clauseForm (clause: string, expected: string) "{clause} takes {expected}"
error notAVariable () "only a whole variable or a named COMMON block can stand here"
error unknownCommon (name: string) "no COMMON block /{name}/ is declared here"
error sharedTwice (name: string) "'{name}' is in two data-sharing clauses of this directive"  # 2.15.3
error cannotBePrivate (name: string, reason: string) "'{name}' cannot have a private copy, as it is {reason}"  # 2.15.3.3
error notThreadprivate (name: string) "'{name}' is not THREADPRIVATE, so it cannot be in COPYIN"  # 2.15.4.1
error badThreadprivate (name: string) "'{name}' cannot be THREADPRIVATE: it must be declared here, and be no dummy, result, automatic object or member of COMMON"  # 2.15.2
error needsSharing (name: string) "'{name}' must be in a data-sharing clause, because of DEFAULT(NONE)"  # 2.15.3.1
error noReduction (operation: string, type: string) "no reduction {operation} is defined for {type}"  # 2.15.3.6
error leavesConstruct (directive: string) "this branches out of an !$OMP {directive} construct"
error needsLoops (depth: int) "this directive needs {depth} perfectly nested DO loops with integer indices"  # 2.7.1
error directiveMisplaced (directive: string, place: string) "!$OMP {directive} must be {place}"  # 2.7.2, 2.13.8, 2.14.1, 2.14.2
error atomicForm () "this is not a statement that ATOMIC can make: it must read, write or update one scalar number or logical"  # 2.13.6
error inPure () "a pure procedure can hold no OpenMP directive but SIMD and declarations"
warning runsOnOneThread (name: string) "this DO CONCURRENT runs on one thread, as several iterations may define the same part of '{name}'; declare it LOCAL or SHARED"
