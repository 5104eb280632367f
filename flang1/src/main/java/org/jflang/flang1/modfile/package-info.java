/** Finds, reads, checks and writes module files, whose format is in {@code docs/modules.md}. */
package org.jflang.flang1.modfile;
