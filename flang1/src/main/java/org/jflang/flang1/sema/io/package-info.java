/**
 * Checks input, output and FORMAT statements. Constraints and clauses are those of Fortran 2023.
 */
package org.jflang.flang1.sema.io;
