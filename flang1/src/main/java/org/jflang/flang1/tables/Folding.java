package org.jflang.flang1.tables;

import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymToConst;

/** The constant folder, as {@link Build} sees it. */
public interface Folding {
  /**
   * The value of a new expression, whose operands already know theirs; NONE if it has none, as
   * after a division by zero. It gives no message: the expression may never be evaluated.
   */
  @ConstId
  int fold(@AstId int expr);

  /**
   * The value of an expression that must be constant, when some variables have the given values;
   * NONE if it has none. This also works out arrays that were too large to fold unasked.
   */
  @ConstId
  int evaluate(@AstId int expr, SymToConst bindings);

  /** Gives the constant that a pointer holds for a target, or NONE if that is no initial target. */
  interface Targets {
    Targets NOWHERE = (pointer, target) -> Ids.NONE;

    @ConstId
    int addressOf(@SymId int pointer, @AstId int target);
  }

  /** The same for an initializer, whose structure constructors may give pointers their targets. */
  @ConstId
  int evaluate(@AstId int expr, Targets targets);
}
