/** Generates Java tables, C headers and reference pages from the specs in include-specs. */
package org.jflang.astgen;
