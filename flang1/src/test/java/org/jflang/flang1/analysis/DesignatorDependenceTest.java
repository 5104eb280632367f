package org.jflang.flang1.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import org.jflang.shared.ids.AstId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class DesignatorDependenceTest {
  private static final int EXTENT = 8;

  private static SweepOrder safeOrder(String declarations, String assignment) {
    Analyzed source = Analyzed.checked("", declarations + ";" + assignment);
    int target = source.target(assignment);
    return new DesignatorDependence(source.comp, source.aliasing)
        .safeOrder(
            source.comp.shapes.rankOf(target),
            List.of(new Read(target, true)),
            List.of(new Read(source.value(assignment), true)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a = b                         | any
      a(1:n) = a(1:n)               | any
      a(1:n:2) = a(2:n + 1:2)       | any
      a(1:n) = a(2:n + 1)           | forwards
      a(2:n + 1) = a(1:n)           | backwards
      a(n + 1:2:-1) = a(n:1:-1)     | forwards
      a(1:n) = a(k:k + n - 1)       | none
      a = a(9:1:-1)                 | none
      a = a(v)                      | none
      p = q                         | none
      p(:) = p(1:)                  | none
      c(k, 1:n) = c(k + 1, n:1:-1)  | any
      c(k, :) = c(:, k)             | none
      """)
  void ordersAnAssignment(String assignment, String expected) {
    SweepOrder order =
        safeOrder(
            "real a(9), b(9), c(9, 9); integer v(9); real, pointer :: p(:), q(:)", assignment);
    assertEquals(
        expected,
        order == null
            ? "none"
            : order.isFree() ? "any" : order.isForwards() ? "forwards" : "backwards");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a(i, 1) = a(i, 1)         | false | true
      a(i, 1) = a(i + 1, 2)     | false | true
      a(i, 1) = a(i + 1, 1)     | true  | true
      a(i, :) = a(i, 9:1:-1)    | false | true
      a(i, k) = a(k, i)         | true  | true
      a(2*i, 1) = a(2*i + 1, 1) | false | false
      a(v(i), 1) = a(i, 1)      | true  | false
      """)
  void comparesIterations(String assignment, boolean mayReadOther, boolean isChosen) {
    Analyzed source = Analyzed.checked("", "real a(9, 9); integer v(9);" + assignment);
    DesignatorDependence dependence = new DesignatorDependence(source.comp, source.aliasing);
    int index = source.variable("i");
    int target = source.target(assignment);
    assertEquals(
        mayReadOther,
        dependence.mayReadOtherIteration(
            target, source.value(assignment), new @AstId int[] {index}));
    assertEquals(isChosen, dependence.isChosenBy(target, node -> node == index));
  }

  private record Range(int first, int count, int stride) {
    static Range random(Random random, int count) {
      int stride = new int[] {1, 1, 1, -1, 2}[random.nextInt(5)];
      int span = (count - 1) * Math.abs(stride);
      int low = random.nextInt(EXTENT - span);
      return new Range(stride > 0 ? low : low + span, count, stride);
    }

    int at(int trip) {
      return first + trip * stride;
    }

    @Override
    public String toString() {
      return first + ":" + at(count - 1) + ":" + stride;
    }
  }

  @Test
  void anOrderNeverReadsWhatItHasOverwritten() {
    Random random = new Random(1);
    int directed = 0;
    for (int round = 0; round < 500; round++) {
      int rows = random.nextInt(1, 5);
      int columns = random.nextInt(1, 5);
      Range[] to = {Range.random(random, rows), Range.random(random, columns)};
      Range[] from = {Range.random(random, rows), Range.random(random, columns)};
      String assignment = "a(%s, %s) = a(%s, %s)".formatted(to[0], to[1], from[0], from[1]);
      SweepOrder order =
          safeOrder("real a(0:%d, 0:%d)".formatted(EXTENT - 1, EXTENT - 1), assignment);
      if (order != null) {
        directed += order.isFree() ? 0 : 1;
        assertTrue(isSafe(to, from, order.backwards()), assignment);
        assertTrue(!order.isFree() || isSafe(to, from, new boolean[] {true, true}), assignment);
      }
    }
    assertTrue(directed > 50, "only " + directed);
  }

  private static boolean isSafe(Range[] to, Range[] from, boolean[] backwards) {
    boolean[][] isWritten = new boolean[EXTENT][EXTENT];
    for (int outer = 0; outer < to[1].count; outer++) {
      for (int inner = 0; inner < to[0].count; inner++) {
        int i = backwards[0] ? to[0].count - 1 - inner : inner;
        int j = backwards[1] ? to[1].count - 1 - outer : outer;
        if (isWritten[from[0].at(i)][from[1].at(j)]) {
          return false;
        }
        isWritten[to[0].at(i)][to[1].at(j)] = true;
      }
    }
    return true;
  }
}
