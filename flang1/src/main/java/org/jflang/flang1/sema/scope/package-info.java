/**
 * Name lookup: local names, use association, host association and implicit typing. Constraints and
 * clauses are those of Fortran 2023.
 */
package org.jflang.flang1.sema.scope;
