/**
 * Checks COMMON, EQUIVALENCE and DATA, and works out the storage association and the static initial
 * values that they give. Constraints and clauses are those of Fortran 2023.
 */
package org.jflang.flang1.sema.storage;
