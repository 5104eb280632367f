package org.jflang.flang1.analysis;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Fourier-Motzkin elimination, for small systems of linear inequalities in integers. */
final class Inequalities {
  /** The key of a row's constant. The others count the unknowns from 0. */
  static final int CONSTANT = -1;

  /** A system that grows past this, or a number that does past the next, is given up. */
  private static final int MOST_ROWS = 200;

  private static final long MOST_MAGNITUDE = 1L << 31;

  private Inequalities() {}

  /** False only if no integers make every row's sum 0 or more. */
  static boolean mayHaveSolution(List<Map<Integer, Long>> sums, int unknowns) {
    List<long[]> rows = new ArrayList<>();
    for (Map<Integer, Long> sum : sums) {
      long[] row = new long[unknowns + 1];
      sum.forEach((column, factor) -> row[column + 1] = factor);
      keep(row, rows);
    }
    for (int column = unknowns; column > 0 && rows.size() <= MOST_ROWS; column--) {
      List<long[]> without = eliminate(rows, column);
      rows.clear();
      rows.addAll(without);
    }
    return rows.stream().noneMatch(row -> row[0] < 0 && commonFactor(row) == 0);
  }

  private static List<long[]> eliminate(List<long[]> rows, int column) {
    List<long[]> left = new ArrayList<>();
    for (long[] row : rows) {
      if (row[column] == 0) {
        left.add(row);
      }
      for (long[] other : row[column] > 0 ? rows : List.<long[]>of()) {
        if (other[column] < 0) {
          long[] sum = new long[row.length];
          Arrays.setAll(sum, i -> row[i] * -other[column] + other[i] * row[column]);
          keep(sum, left);
        }
      }
    }
    return left;
  }

  /** Adds a row in lowest terms, unless it says nothing new. Dropping one only allows more. */
  private static void keep(long[] row, List<long[]> rows) {
    long factor = commonFactor(row);
    if ((factor == 0 && row[0] >= 0)
        || Arrays.stream(row)
            .anyMatch(number -> number >= MOST_MAGNITUDE || number <= -MOST_MAGNITUDE)) {
      return;
    }
    Arrays.setAll(row, i -> Math.floorDiv(row[i], Math.max(factor, 1)));
    for (int at = 0; at < rows.size(); at++) {
      if (Arrays.equals(row, 1, row.length, rows.get(at), 1, row.length)) {
        rows.set(at, row[0] < rows.get(at)[0] ? row : rows.get(at));
        return;
      }
    }
    rows.add(row);
  }

  /** Of the unknowns' coefficients; 0 if all are. */
  private static long commonFactor(long[] row) {
    BigInteger factor = BigInteger.ZERO;
    for (int i = 1; i < row.length; i++) {
      if (Math.abs(row[i]) == 1) {
        return 1;
      }
      factor = row[i] == 0 ? factor : factor.gcd(BigInteger.valueOf(row[i]));
    }
    return factor.longValue();
  }
}
