/**
 * The statement list and the labels of the procedure that is being checked, which the checkers of
 * statements, I/O and directives share.
 */
package org.jflang.flang1.sema.body;
