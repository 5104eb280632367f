/** The second stage, which turns ILM into LLVM IR for a target. It knows no Fortran. */
package org.jflang.flang2;
