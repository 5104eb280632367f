/** Debug information: ILM's scopes, variables and lines as LLVM's metadata for DWARF. */
package org.jflang.flang2.debug;
