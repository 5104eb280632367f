package org.jflang.flang1.calls;

import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Shapes;
import org.jflang.shared.ids.SymId;

/**
 * The ranks that a dummy takes.
 *
 * @param isSequence it has explicit shape or assumed size, so that outside generic resolution it
 *     takes any sequence of elements
 */
public record RankPattern(int least, int most, boolean isSequence) {
  public static final RankPattern SCALAR = exactly(0);
  public static final RankPattern ARRAY = new RankPattern(1, Shapes.MAX_RANK, false);
  public static final RankPattern ANY = new RankPattern(0, Shapes.MAX_RANK, false);

  public static RankPattern exactly(int rank) {
    return new RankPattern(rank, rank, false);
  }

  static RankPattern of(Compilation comp, @SymId int dummy) {
    int rank = comp.symbols.rank(dummy);
    return switch (comp.syms.form(dummy)) {
      case ASSUMED_RANK -> ANY;
      case EXPLICIT, ASSUMED_SIZE -> new RankPattern(rank, rank, true);
      case SCALAR, ASSUMED_SHAPE, DEFERRED -> exactly(rank);
    };
  }

  boolean accepts(int rank) {
    return rank >= least && rank <= most;
  }

  String describe() {
    if (isSequence || equals(ARRAY)) {
      return "an array" + (isSequence ? " of rank " + least : "");
    }
    return least == most ? describe(least) : "of rank " + least + " to " + most;
  }

  static String describe(int rank) {
    return rank == 0 ? "a scalar" : "an array of rank " + rank;
  }
}
