/** Translates the scalar form into ILM. It asks {@code analysis} for what it promises to LLVM. */
package org.jflang.flang1.lower;
