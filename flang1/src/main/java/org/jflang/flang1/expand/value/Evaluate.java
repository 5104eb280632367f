package org.jflang.flang1.expand.value;

import org.jflang.shared.ids.AstId;

/**
 * Evaluates an operand, in one of several ways. All recursion into higher layers goes through here.
 */
public interface Evaluate {
  Value asValue(@AstId int expr);

  /** In memory: a copy, unless it is there already. */
  View asView(@AstId int expr);

  /** What a pointer or allocatable describes, with no check that it has data; or any other view. */
  View asViewEvenIfNull(@AstId int expr);

  /** Where a designator's data is, which for a coindexed one is in another image's memory. */
  Value asPlace(@AstId int designator);

  /** The storage of a whole pointer or allocatable, or of a function result that is one. */
  Slot asSlot(@AstId int designator);

  /** The address of a procedure, or that which a procedure pointer holds. */
  @AstId
  int asProcedure(@AstId int procedure);
}
