/** Writes the text of LLVM IR, in the one dialect that LLVM 15 to 22 read. */
package org.jflang.flang2.llvm;
