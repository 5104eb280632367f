/** Turns a source file into logical statements: both source forms, INCLUDE and the preprocessor. */
package org.jflang.flang1.source;
