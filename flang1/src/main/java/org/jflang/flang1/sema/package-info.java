/**
 * Semantic analysis: turns the parse tree of a program unit into symbols and typed statements, and
 * refuses what the language does not allow. Here and in the packages below, constraints (C815) and
 * clauses (8.5.8) are those of Fortran 2023. Most stand beside their messages, in {@code
 * include-specs/messages}.
 */
package org.jflang.flang1.sema;
