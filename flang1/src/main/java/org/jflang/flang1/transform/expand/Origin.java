package org.jflang.flang1.transform.expand;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Reach;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;

/**
 * Whose memory a view shows.
 *
 * @param designator what was evaluated to give the view; NONE for a temporary or a constant
 * @param process settled: that of the image in whose memory the addresses lie; NONE for this one
 */
public record Origin(@SymId int variable, Reach reach, @AstId int designator, @AstId int process) {
  /** Memory that no variable of the program can reach. */
  public static final Origin PRIVATE = new Origin(NONE, Reach.ANY, NONE);

  public Origin(@SymId int variable, Reach reach, @AstId int designator) {
    this(variable, reach, designator, NONE);
  }

  Origin reachedBy(Reach step) {
    return new Origin(variable, reach == Reach.ANY ? reach : step, designator, process);
  }

  Origin namedBy(@AstId int expr) {
    return new Origin(variable, reach, expr, process);
  }
}
