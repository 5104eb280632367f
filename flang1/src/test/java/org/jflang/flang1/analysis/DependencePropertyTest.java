package org.jflang.flang1.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jflang.flang1.analysis.RuntimeCondition.Disjoint;
import org.jflang.flang1.analysis.RuntimeCondition.Footprint;
import org.jflang.flang1.analysis.RuntimeCondition.NonNegative;
import org.jflang.shared.ids.AstId;
import org.junit.jupiter.api.Test;

/**
 * Holds {@link Dependence}, and so {@link SubscriptTest} and {@link IterationSpace}, to what a
 * comparison of all pairs of trips finds in random nests. Their subscripts may overrun a column.
 */
final class DependencePropertyTest {
  private static final int ROWS = 12;
  private static final int GREATEST_N = 6;

  private final Random random = new Random(1);

  /** How many answers ruled something out, lest answers that never do should pass. */
  private int independent;

  private int withDistance;
  private int excluded;

  private record Linear(int ofJ, int ofI, int ofN, int constant) {
    long at(Trip trip, int n) {
      return ofJ * trip.j + ofI * trip.i + (long) ofN * n + constant;
    }

    @Override
    public String toString() {
      return "(%d)*j + (%d)*i + (%d)*n + (%d)"
          .formatted(ofJ, ofI, ofN, constant)
          .replaceAll("\\(0\\)\\*. \\+ ", "");
    }
  }

  private record Loop(Linear low, Linear high, int step) {
    List<Long> values(long j, int n) {
      long least = low.at(new Trip(j, 0), n);
      long greatest = high.at(new Trip(j, 0), n);
      List<Long> values = new ArrayList<>();
      for (long value = step > 0 ? least : greatest;
          value >= least && value <= greatest;
          value += step) {
        values.add(value);
      }
      return values;
    }

    @Override
    public String toString() {
      return (step > 0 ? low + ", " + high : high + ", " + low) + ", " + step;
    }
  }

  private record Element(Linear row, Linear column) {
    long at(Trip trip, int n) {
      return row.at(trip, n) + ROWS * column.at(trip, n);
    }

    @Override
    public String toString() {
      return "a(" + row + ", " + column + ")";
    }
  }

  private record Trip(long j, long i) {}

  private record Nest(Loop outer, Loop inner, Element stored, Element loaded) {
    /** For each pair of trips that meet, by how much the load's indices exceed the store's. */
    List<long[]> meetings(int n) {
      List<Trip> trips = new ArrayList<>();
      for (long j : outer.values(0, n)) {
        inner.values(j, n).forEach(i -> trips.add(new Trip(j, i)));
      }
      List<long[]> distances = new ArrayList<>();
      for (Trip one : trips) {
        for (Trip other : trips) {
          if (stored.at(one, n) == loaded.at(other, n)) {
            distances.add(new long[] {other.j - one.j, other.i - one.i});
          }
        }
      }
      return distances;
    }

    boolean isOrdered(long[] distances, List<TripOrder> orders) {
      return isOrdered(distances[0] * outer.step, orders.get(0))
          && isOrdered(distances[1] * inner.step, orders.get(1));
    }

    private static boolean isOrdered(long ahead, TripOrder order) {
      return switch (order) {
        case SAME -> ahead == 0;
        case EARLIER -> ahead > 0;
        case LATER -> ahead < 0;
        case ANY -> true;
      };
    }
  }

  private int pick(int... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private Loop loop(int ofJ) {
    return new Loop(
        new Linear(ofJ * pick(0, 0, 1), 0, 0, pick(0, 1, 2)),
        new Linear(ofJ * pick(0, 0, 1, -1), 0, pick(0, 1), pick(-1, 2, 5)),
        pick(1, 1, 1, -1, 2, -3));
  }

  private Linear subscript() {
    return new Linear(
        pick(0, 0, 1, 1, -1, 2), pick(0, 0, 1, 1, -1, 2), pick(0, 0, 0, 1), pick(-2, 0, 0, 1, 3));
  }

  private Linear near(Linear other) {
    return random.nextInt(4) == 0
        ? subscript()
        : new Linear(other.ofJ, other.ofI, pick(other.ofN, other.ofN, 0), pick(-2, 0, 0, 1, 3));
  }

  @Test
  void neverDeniesAMeeting() {
    for (int round = 0; round < 400; round++) {
      Element stored = new Element(subscript(), subscript());
      check(new Nest(loop(0), loop(1), stored, new Element(near(stored.row), near(stored.column))));
    }
    assertTrue(
        independent > 200 && withDistance > 200 && excluded > 2000,
        independent + " " + withDistance + " " + excluded);
  }

  private void check(Nest nest) {
    String text =
        "real a(%d, *); do j = %s; do i = %s; %s = %s; end do; end do; k = n"
            .formatted(ROWS, nest.outer, nest.inner, nest.stored, nest.loaded);
    Analyzed source = Analyzed.loopForm("a", text);
    LoopReferences references = source.references("do j = " + nest.outer);
    MemoryReference load = references.all().get(0);
    MemoryReference store = references.all().get(1);
    Dependence dependence = new Dependence(source.comp, source.analyses, references);
    Dependence.Answer answer = dependence.between(store, load, 2);
    Map<List<TripOrder>, RuntimeCondition> exclusions = new HashMap<>();
    for (TripOrder outer : TripOrder.values()) {
      for (TripOrder inner : TripOrder.values()) {
        exclusions.put(
            List.of(outer, inner), dependence.excludes(store, load, List.of(outer, inner)));
      }
    }
    for (int n = 0; n <= GREATEST_N; n++) {
      Run run = new Run(source.variable("n"), n);
      List<long[]> meetings = nest.meetings(n);
      String where = text + " with n = " + n;
      if (run.holds(answer.condition())) {
        check(answer, run, meetings, where);
      }
      exclusions.forEach(
          (orders, condition) -> {
            if (run.holds(condition)) {
              excluded++;
              assertTrue(
                  meetings.stream().noneMatch(each -> nest.isOrdered(each, orders)),
                  () -> where + " " + orders);
            }
          });
    }
  }

  private void check(Dependence.Answer answer, Run run, List<long[]> meetings, String where) {
    if (!answer.mayMeet()) {
      independent++;
      assertEquals(0, meetings.size(), where);
      return;
    }
    for (long[] meeting : meetings) {
      for (int level = 0; level < meeting.length; level++) {
        if (answer.distances().get(level) != null) {
          withDistance++;
          assertEquals(meeting[level], run.value(answer.distances().get(level)), where);
        }
      }
    }
  }

  /** Makes the tests that a program would, whose one variable has a value. */
  private record Run(@AstId int variable, int n) {
    long value(Affine affine) {
      Affine value = affine.substitute(variable, Affine.of(n));
      assertTrue(value.isConstant());
      return value.constant();
    }

    boolean holds(RuntimeCondition condition) {
      return !condition.isNever() && condition.tests().stream().allMatch(this::passes);
    }

    private boolean passes(RuntimeCondition.Test test) {
      if (test instanceof NonNegative sign) {
        return value(sign.value()) >= 0;
      }
      Disjoint pair = (Disjoint) test;
      return isBelow(pair.one(), pair.other()) || isBelow(pair.other(), pair.one());
    }

    private boolean isBelow(Footprint one, Footprint other) {
      return address(one, one.highs()) + one.end() <= address(other, other.lows()) + other.start();
    }

    private long address(Footprint footprint, List<Affine> corner) {
      long address = 0;
      for (int dim = 0; dim < corner.size(); dim++) {
        address += value(corner.get(dim)) * value(footprint.array().strides().get(dim));
      }
      return address;
    }
  }
}
