/**
 * Checks expressions, designators and calls: resolves names, generics and operators, and builds
 * typed, folded nodes. Constraints and clauses are those of Fortran 2023.
 */
package org.jflang.flang1.sema.expr;
