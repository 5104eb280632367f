/**
 * Matches actual to dummy arguments and compares interfaces, for procedures, generics, operators,
 * bindings and intrinsics. Constraints and clauses are those of Fortran 2023.
 */
package org.jflang.flang1.calls;
