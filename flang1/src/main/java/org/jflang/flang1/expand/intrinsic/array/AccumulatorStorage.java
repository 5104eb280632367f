package org.jflang.flang1.expand.intrinsic.array;

import org.jflang.shared.ids.AstId;

/** Where an {@link Accumulator} keeps its numbers. */
interface AccumulatorStorage {
  /** Emits the start of a number, and gives it as an expression that may be assigned. */
  @AstId
  int hold(String purpose, @AstId int initial);
}
