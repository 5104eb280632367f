package org.jflang.flang1.emit;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Reach;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;

/**
 * Whose memory a view shows.
 *
 * @param allocatable the allocatable component in whose data it lies, or NONE
 * @param designator what was evaluated to give the view; NONE for a temporary or a constant
 * @param process settled: that of the image in whose memory the addresses lie; NONE for this one
 */
public record Origin(
    @SymId int variable,
    Reach reach,
    @SymId int allocatable,
    @AstId int designator,
    @AstId int process) {
  /** Memory that no variable of the program can reach. */
  public static final Origin PRIVATE = new Origin(NONE, Reach.ANY, NONE);

  public Origin(@SymId int variable, Reach reach, @AstId int designator) {
    this(variable, reach, NONE, designator, NONE);
  }

  /** Memory of which only the process is known. */
  public static Origin inProcess(@AstId int process) {
    return new Origin(NONE, Reach.ANY, NONE, NONE, process);
  }

  /**
   * The data to which an address or descriptor in this memory leads, which may be a component's.
   */
  public Origin reachedBy(Reach step, @SymId int component) {
    return new Origin(
        variable,
        reach == Reach.ANY ? reach : step,
        step == Reach.OWNED ? component : NONE,
        designator,
        process);
  }

  public Origin namedBy(@AstId int expr) {
    return new Origin(variable, reach, allocatable, expr, process);
  }
}
