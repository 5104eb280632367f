package org.jflang.driver.flags;

/** Where a command stops. Of several, the earliest wins. */
public enum Goal {
  DEPENDENCIES,
  PREPROCESS,
  PARSE,
  CHECK,
  /** flang2's IR, before LLVM has seen it. */
  RAW_IR,
  ASSEMBLY,
  OBJECT,
  LINK
}
