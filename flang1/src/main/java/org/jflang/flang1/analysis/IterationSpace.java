package org.jflang.flang1.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jflang.shared.ids.AstId;

/**
 * The trips in which two references to one array have equal subscripts, as linear inequalities on
 * their indices. It settles what distances cannot: triangular limits, and coupled subscripts.
 */
final class IterationSpace {
  /** An index of the first or of the second reference; or, with neither, an invariant. */
  private record Unknown(int side, @AstId int term) {}

  private final List<MemoryReference> sides;
  private final Predicate<Affine> isInvariant;
  private final Map<Unknown, Integer> columns = new HashMap<>();
  private final List<Map<Integer, Long>> known = new ArrayList<>();

  IterationSpace(MemoryReference one, MemoryReference other, Predicate<Affine> isInvariant) {
    this.isInvariant = isInvariant;
    sides = List.of(one, other);
    for (int side = 0; side < 2; side++) {
      List<LoopBounds> loops = sides.get(side).bounds();
      for (int level = 0; level < loops.size(); level++) {
        LoopBounds loop = loops.get(level);
        // A limit that names this index, or an inner one, has an older value of it.
        if (loop != null && !mentionsAny(loop, loops.subList(level, loops.size()))) {
          Affine index = Affine.term(loop.index());
          addAtLeast(known, side, index, side, loop.low());
          addAtLeast(known, side, loop.high(), side, index);
        }
      }
    }
    for (int dim = 0; dim < one.place().array().rank(); dim++) {
      Affine first = one.place().subscripts().get(dim);
      Affine second = other.place().subscripts().get(dim);
      if (first != null && second != null) {
        addAtLeast(known, 0, first, 1, second);
        addAtLeast(known, 1, second, 0, first);
      }
    }
  }

  private static boolean mentionsAny(LoopBounds loop, List<LoopBounds> others) {
    return others.stream()
        .filter(Objects::nonNull)
        .anyMatch(
            other ->
                loop.first().coefficient(other.index()) != 0
                    || loop.last().coefficient(other.index()) != 0);
  }

  /** False only if they are never equal in trips that have these orders. */
  boolean mayMeet(List<TripOrder> orders) {
    List<Map<Integer, Long>> rows = new ArrayList<>(known);
    for (int level = 0; level < orders.size(); level++) {
      LoopBounds loop = sides.get(0).bounds().get(level);
      TripOrder order = orders.get(level);
      if (loop != null && order != TripOrder.ANY) {
        Affine time = Affine.term(loop.index()).times(Long.signum(loop.step()));
        int gap = order == TripOrder.SAME ? 0 : 1;
        if (order != TripOrder.EARLIER) {
          addAtLeast(rows, 0, time, 1, time.plus(gap));
        }
        if (order != TripOrder.LATER) {
          addAtLeast(rows, 1, time, 0, time.plus(gap));
        }
      }
    }
    return Inequalities.mayHaveSolution(rows, columns.size());
  }

  /** Leaves out what it cannot express, which only allows more. */
  private void addAtLeast(
      List<Map<Integer, Long>> rows, int side, Affine greater, int otherSide, Affine lesser) {
    Map<Integer, Long> row = new HashMap<>();
    if (add(row, side, greater) && add(row, otherSide, lesser.times(-1))) {
      rows.add(row);
    }
  }

  private boolean add(Map<Integer, Long> row, int side, Affine value) {
    row.merge(Inequalities.CONSTANT, value.constant(), Long::sum);
    for (int term : value.terms()) {
      boolean isIndex =
          sides.get(side).bounds().stream().anyMatch(loop -> loop != null && loop.index() == term);
      if (!isIndex && !isInvariant.test(Affine.term(term))) {
        return false;
      }
      int column =
          columns.computeIfAbsent(new Unknown(isIndex ? side : -1, term), key -> columns.size());
      row.merge(column, value.coefficient(term), Long::sum);
    }
    return true;
  }
}
