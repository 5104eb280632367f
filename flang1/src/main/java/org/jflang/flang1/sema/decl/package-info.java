/**
 * Checks specification parts. It gathers what all statements say about each name, and evaluates a
 * name's type, bounds and value when it is first looked up. Constraints and clauses are those of
 * Fortran 2023.
 */
package org.jflang.flang1.sema.decl;
