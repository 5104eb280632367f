/**
 * Checks input, output and FORMAT statements. Constraints and clauses are those of Fortran 2018.
 */
package org.jflang.flang1.sema.io;
