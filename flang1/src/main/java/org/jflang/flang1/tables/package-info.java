/**
 * The arenas that every phase shares, most of them generated from specs, and the questions that
 * need nothing else.
 */
package org.jflang.flang1.tables;
