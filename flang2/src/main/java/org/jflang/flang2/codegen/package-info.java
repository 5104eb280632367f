/** Translates ILM's globals, operations and promises into LLVM's instructions and metadata. */
package org.jflang.flang2.codegen;
