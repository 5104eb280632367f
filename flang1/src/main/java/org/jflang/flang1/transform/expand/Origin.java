package org.jflang.flang1.transform.expand;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Reach;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;

/**
 * Whose memory a view shows.
 *
 * @param designator what was evaluated to give the view; NONE for a temporary or a constant
 */
public record Origin(@SymId int variable, Reach reach, @AstId int designator) {
  /** Memory that no variable of the program can reach. */
  public static final Origin PRIVATE = new Origin(NONE, Reach.ANY, NONE);

  Origin reachedBy(Reach step) {
    return new Origin(variable, reach == Reach.ANY ? reach : step, designator);
  }

  Origin namedBy(@AstId int expr) {
    return new Origin(variable, reach, expr);
  }
}
