/**
 * Prints the tables for people and tools: as Fortran, as rows of text or JSON, as an HTML page, and
 * in Classic Flang's layouts.
 */
package org.jflang.flang1.dump;
