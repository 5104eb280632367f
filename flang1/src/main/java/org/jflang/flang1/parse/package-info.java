/**
 * Parses statements into the parse tree, SYN, by recursive descent over their characters. It
 * resolves no names.
 */
package org.jflang.flang1.parse;
