/**
 * The table of intrinsic procedures: a row for each form, with its arguments, its result, its
 * checks and its folding. Constraints and clauses are those of Fortran 2023.
 */
package org.jflang.flang1.intrinsics;
