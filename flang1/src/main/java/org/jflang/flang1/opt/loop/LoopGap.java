package org.jflang.flang1.opt.loop;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.LoopAnalyses;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.Stmt;

/**
 * What moves before one loop and after the next, so that the two become neighbours.
 *
 * @param end the position after the second loop
 */
record LoopGap(List<Stmt> hoisted, LoopStmt second, List<Stmt> sunk, int end) {
  private static final int MOST_STATEMENTS = 200;

  /**
   * Null unless a loop follows, and all before it can be moved away.
   *
   * @param first the effects of the first loop
   * @param from the position after that
   */
  static LoopGap after(
      LoopAnalyses analyses,
      Effects first,
      List<Stmt> siblings,
      int from,
      Predicate<LoopStmt> suits) {
    int limit = Math.min(siblings.size(), from + MOST_STATEMENTS);
    int next = from;
    while (next < limit && !siblings.get(next).hasLoop()) {
      next++;
    }
    if (next == limit || !(siblings.get(next) instanceof LoopStmt second) || !suits.test(second)) {
      return null;
    }
    List<Stmt> hoisted = new ArrayList<>();
    List<Stmt> sunk = new ArrayList<>();
    for (Stmt between : siblings.subList(from, next)) {
      Effects effects = analyses.effects(between);
      if (effects.commuteWith(first)
          && sunk.stream().allMatch(other -> effects.commuteWith(analyses.effects(other)))) {
        hoisted.add(between);
      } else if (effects.commuteWith(analyses.effects(second))) {
        sunk.add(between);
      } else {
        return null;
      }
    }
    // Liveness after the second loop tells nothing of what moves there.
    Effects later = analyses.effects(sunk);
    for (int scalar : first.assignedScalars()) {
      if (later.uses(scalar)) {
        return null;
      }
    }
    return new LoopGap(hoisted, second, sunk, next + 1);
  }
}
