/**
 * Writes expressions and statements of the loop form and the scalar form, with the scopes that
 * clean up after them. It knows no Fortran construct.
 */
package org.jflang.flang1.emit;
