/** Finds and runs what follows flang2: clang, the LLVM worker and the linker. */
package org.jflang.driver.llvm;
