package org.jflang.flang1.expand.intrinsic.array;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.value.Value;
import org.jflang.shared.ids.AstId;

/** One reduction in progress. Making one emits the code that starts it. */
interface Accumulator {
  /**
   * Takes the next element; its position has an index, from 0, for each dimension that is reduced.
   */
  void add(Value element, @AstId int[] position);

  Value result();

  /** The test that no further element can change the result; NONE if any may. */
  default @AstId int isDecided() {
    return NONE;
  }

  /** One that needs no branch for a mask, so that its loop can be vectorised. */
  interface Blending extends Accumulator {
    /** Takes a number, or if it is not selected disregards it. Both are settled. */
    void addIf(@AstId int selected, @AstId int number, @AstId int[] position);
  }
}
