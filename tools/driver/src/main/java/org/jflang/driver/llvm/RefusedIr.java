package org.jflang.driver.llvm;

/** LLVM cannot make code of a module, for the reason in the message. */
public final class RefusedIr extends RuntimeException {
  private static final long serialVersionUID = 1L;

  RefusedIr(String objection) {
    super(objection);
  }
}
