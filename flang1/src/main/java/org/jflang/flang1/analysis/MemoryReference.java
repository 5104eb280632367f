package org.jflang.flang1.analysis;

import java.util.List;
import java.util.Objects;
import org.jflang.shared.ids.AstId;

/**
 * One load or store in some loops.
 *
 * @param memory the MEMORY node as it stands in the statement
 * @param resolved the same, with variables replaced by their definitions
 * @param loops those around it, the outermost first
 * @param bounds of each of these; null for one that is not counted
 * @param isSure whether it is made in every trip of all of them
 * @param place null unless it lies in one array throughout, or has one address
 */
public record MemoryReference(
    @AstId int memory,
    @AstId int resolved,
    boolean isWrite,
    Stmt statement,
    List<LoopStmt> loops,
    List<LoopBounds> bounds,
    boolean isSure,
    ArrayPlace place) {

  public LoopStmt innermost() {
    return loops.get(loops.size() - 1);
  }

  /** Whether its place and all of its subscripts are known. */
  public boolean isRegular() {
    return place != null && place.subscripts().stream().allMatch(Objects::nonNull);
  }

  /** Whether a regular reference moves when one of its loops goes on to the next trip. */
  public boolean movesWith(int level) {
    int index = bounds.get(level).index();
    return place.subscripts().stream().anyMatch(subscript -> subscript.coefficient(index) != 0);
  }

  /** How far a regular reference moves from one trip of a loop to the next. */
  public Affine bytesPerTrip(int level) {
    LoopBounds loop = bounds.get(level);
    Affine bytes = Affine.ZERO;
    for (int dim = 0; dim < place.array().rank(); dim++) {
      long slope = place.subscripts().get(dim).coefficient(loop.index()) * loop.step();
      bytes = bytes.plus(place.array().strides().get(dim).times(slope));
    }
    return bytes;
  }

  /** Whether each trip of a loop has the bytes that follow those of the trip before. */
  public boolean isContiguous(int level) {
    return bytesPerTrip(level).is(place.bytes());
  }

  /** The least value that a subscript has in any trip, in terms of the loops' limits. */
  Affine least(Affine subscript) {
    Affine least = subscript;
    for (int level = bounds.size() - 1; level >= 0; level--) {
      LoopBounds loop = bounds.get(level);
      if (loop != null) {
        int index = loop.index();
        least = least.substitute(index, least.coefficient(index) > 0 ? loop.low() : loop.high());
      }
    }
    return least;
  }

  public Affine greatest(Affine subscript) {
    return least(subscript.times(-1)).times(-1);
  }
}
