package org.jflang.flang1.analysis;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class InequalitiesTest {
  private static final int UNKNOWNS = 3;
  private static final int LIMIT = 3;

  private static Map<Integer, Long> row(long constant, long... coefficients) {
    Map<Integer, Long> row = new HashMap<>(Map.of(Inequalities.CONSTANT, constant));
    for (int column = 0; column < coefficients.length; column++) {
      row.put(column, coefficients[column]);
    }
    return row;
  }

  @Test
  void seesThatNoIntegerLiesBetween() {
    assertFalse(Inequalities.mayHaveSolution(List.of(row(-1, 2), row(1, -2)), 1));
    assertTrue(Inequalities.mayHaveSolution(List.of(row(-2, 2), row(2, -2)), 1));
  }

  @Test
  void givesUpRatherThanOverflow() {
    long huge = Long.MAX_VALUE / 2;
    assertTrue(
        Inequalities.mayHaveSolution(
            List.of(row(0, huge, 3), row(huge, -huge, -5), row(0, 0, 1)), 2));
  }

  @Test
  void agreesWithASearchOfAllPoints() {
    Random random = new Random(1);
    int unsolvable = 0;
    int refuted = 0;
    for (int round = 0; round < 2000; round++) {
      List<Map<Integer, Long>> rows = new ArrayList<>();
      for (int column = 0; column < UNKNOWNS; column++) {
        rows.add(Map.of(Inequalities.CONSTANT, (long) LIMIT, column, 1L));
        rows.add(Map.of(Inequalities.CONSTANT, (long) LIMIT, column, -1L));
      }
      for (int count = random.nextInt(1, 7); count > 0; count--) {
        rows.add(row(random.nextInt(-8, 5), random.longs(UNKNOWNS, -3, 4).toArray()));
      }
      boolean mayHaveSolution = Inequalities.mayHaveSolution(rows, UNKNOWNS);
      if (hasSolution(rows, new long[UNKNOWNS], 0)) {
        assertTrue(mayHaveSolution, rows::toString);
      } else {
        unsolvable++;
        refuted += mayHaveSolution ? 0 : 1;
      }
    }
    assertTrue(refuted > 0.9 * unsolvable, refuted + " of " + unsolvable);
  }

  private static boolean hasSolution(List<Map<Integer, Long>> rows, long[] point, int known) {
    if (known == point.length) {
      return rows.stream().allMatch(row -> sum(row, point) >= 0);
    }
    for (point[known] = -LIMIT; point[known] <= LIMIT; point[known]++) {
      if (hasSolution(rows, point, known + 1)) {
        return true;
      }
    }
    return false;
  }

  private static long sum(Map<Integer, Long> row, long[] point) {
    long sum = row.get(Inequalities.CONSTANT);
    for (int column = 0; column < point.length; column++) {
      sum += row.getOrDefault(column, 0L) * point[column];
    }
    return sum;
  }
}
