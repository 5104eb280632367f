/**
 * Checks execution parts, with one class for each family of statements. Constraints and clauses are
 * those of Fortran 2023.
 */
package org.jflang.flang1.sema.stmt;
