/**
 * What passes ask about a program, each answered once: aliasing, the effects of statements and
 * calls, the loop tree, affine subscripts, dependence, liveness and reductions; and the walker and
 * cloner of trees. Nothing here changes a program's meaning.
 */
package org.jflang.flang1.analysis;
