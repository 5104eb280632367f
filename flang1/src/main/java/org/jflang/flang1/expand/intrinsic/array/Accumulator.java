package org.jflang.flang1.expand.intrinsic.array;

import org.jflang.flang1.expand.value.Value;
import org.jflang.shared.ids.AstId;

/** One reduction in progress. Making one emits the code that starts it. */
interface Accumulator {
  /**
   * Takes the next element; its position has an index, from 0, for each dimension that is reduced.
   */
  void add(Value element, @AstId int[] position);

  Value result();
}
