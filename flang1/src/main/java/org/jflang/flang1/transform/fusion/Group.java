package org.jflang.flang1.transform.fusion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.transform.expand.Expansion;
import org.jflang.flang1.transform.expand.Mechanism;
import org.jflang.flang1.transform.expand.Overlap;
import org.jflang.flang1.transform.expand.Read;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.StdId;

/**
 * Neighbouring array assignments that may run together, as dependence analysis proves. They form
 * bands. The members of a band share one loop nest. Successive bands take turns, one slab of the
 * last dimension at a time, each as far behind those before it as their dependences ask.
 */
final class Group extends Mechanism {
  private static final int MOST_MEMBERS = 12;
  private static final int MOST_IN_BAND = 4;

  /** The analysis compares designators in pairs. */
  private static final int MOST_DESIGNATORS = 40;

  private static final int MOST_DELAY = 8;

  /** Arrays of no more elements stay in the nearest cache anyway. */
  private static final long SMALL_SIZE = 1024;

  /** The delay of a band that stores each element at once. */
  static final int DIRECT = -1;

  /**
   * @param backwards for each dimension, whether its loop must run so
   * @param delay for how many slabs the results of its one member wait in a temporary
   */
  record Band(List<Member> members, boolean[] backwards, int delay) {
    boolean isPlain() {
      return delay == DIRECT && Arrays.equals(backwards, new boolean[backwards.length]);
    }
  }

  final List<Band> bands = new ArrayList<>();
  final List<Member> members = new ArrayList<>();

  /** The members whose allocatable targets are given their shape before any loop. */
  final List<Member> reshaping = new ArrayList<>();

  private final Overlap overlap;

  /** The longest group that starts at a statement; it may be empty. */
  Group(Expansion expansion, @StdId int first) {
    super(expansion);
    overlap = expansion.overlap;
    int stmt = first;
    while (members.size() < MOST_MEMBERS && tryAdd(Member.of(expansion, stmt))) {
      stmt = comp.std.next(stmt);
    }
  }

  private boolean tryAdd(Member next) {
    if (next == null
        || next.allArrays().length + next.early.size() > MOST_DESIGNATORS
        || next.mayOverlapAny(next.target, next.scattered.toArray())
        || !(members.isEmpty() || members.stream().anyMatch(next::sharesDataWith))
        || !members.stream().allMatch(earlier -> mayStartTogether(earlier, next))) {
      return false;
    }
    Band own = bandOf(next);
    boolean reshapes = mayChangeShape(next);
    if (own == null || (reshapes && !isUntouched(next))) {
      return false;
    }
    if (own.isPlain() && mayJoinLastBand(next)) {
      bands.get(bands.size() - 1).members().add(next);
    } else if (bands.isEmpty() || (hasLargeSlabs(next) && mayFollow(next, members))) {
      bands.add(own);
    } else {
      return false;
    }
    members.add(next);
    if (reshapes) {
      reshaping.add(next);
    }
    return true;
  }

  private boolean mayStartTogether(Member earlier, Member later) {
    return earlier.rank() == later.rank()
        && !later.mayOverlapAny(earlier.target, later.early.toArray())
        && !later.mayOverlapAny(earlier.target, later.scattered.toArray())
        && !later.mayOverlapAny(later.target, earlier.scattered.toArray());
  }

  /** The band of a member on its own; null if it cannot go through its slabs in order. */
  private Band bandOf(Member member) {
    int rank = member.rank();
    List<Read> reads = new ArrayList<>();
    for (int array : member.inStep.toArray()) {
      reads.add(new Read(array, true, null));
    }
    boolean[] backwards =
        overlap.safeOrder(rank, List.of(new Read(member.target, true, null)), reads);
    List<Member> alone = new ArrayList<>(List.of(member));
    if (backwards != null) {
      return backwards[rank - 1] ? null : new Band(alone, backwards, DIRECT);
    }
    long delay = 0;
    for (int array : member.inStep.toArray()) {
      if (overlap.mayOverlap(member.target, array)) {
        long ahead = overlap.lastDistance(member.target, array);
        if (ahead < -MOST_DELAY) {
          return null;
        }
        delay = Math.max(delay, -ahead);
      }
    }
    return hasLargeSlabs(member) ? new Band(alone, new boolean[rank], (int) delay) : null;
  }

  private boolean hasLargeSlabs(Member member) {
    long size = comp.shapes.constantSize(ast.shape(member.target));
    return member.rank() > 1 && (size == Shapes.UNKNOWN || size > SMALL_SIZE);
  }

  /** An allocatable keeps its shape if an earlier member shows that it is that of the value. */
  private boolean mayChangeShape(Member next) {
    return expansion.assignments.mayReallocate(next.target, next.source)
        && members.stream()
            .noneMatch(
                earlier ->
                    earlier.conformsWithAny(new @AstId int[] {next.target})
                        && earlier.conformsWithAny(next.inStep.toArray()));
  }

  /** Whether no loop up to a member's own needs the old data of its target. */
  private boolean isUntouched(Member next) {
    return !next.mayOverlapAny(next.target, next.inStep.toArray())
        && members.stream()
            .noneMatch(earlier -> next.mayOverlapAny(next.target, earlier.allArrays()));
  }

  private boolean mayJoinLastBand(Member next) {
    if (bands.isEmpty()) {
      return false;
    }
    Band last = bands.get(bands.size() - 1);
    @AstId int[] shaped = mayChangeShape(next) ? next.inStep.toArray() : next.conforming();
    return last.isPlain()
        && last.members().size() < MOST_IN_BAND
        && last.members().stream().anyMatch(member -> member.conformsWithAny(shaped))
        && last.members().stream()
            .allMatch(member -> conflicts(member, next).stream().allMatch(Conflict::isOneSpelling))
        && mayFollow(next, members.subList(0, members.size() - last.members().size()));
  }

  private boolean mayFollow(Member next, List<Member> others) {
    return others.stream()
        .flatMap(earlier -> conflicts(earlier, next).stream())
        .allMatch(conflict -> overlap.haveParallelSlabs(conflict.earlier(), conflict.later()));
  }

  /** Designators in two members that may overlap, of which at least one is a target. */
  record Conflict(@AstId int earlier, @AstId int later) {
    boolean isOneSpelling() {
      return earlier == later;
    }
  }

  Set<Conflict> conflicts(Member earlier, Member later) {
    Set<Conflict> conflicts = new LinkedHashSet<>();
    for (int array : later.conforming()) {
      if (overlap.mayOverlap(earlier.target, array)) {
        conflicts.add(new Conflict(earlier.target, array));
      }
    }
    for (int array : earlier.inStep.toArray()) {
      if (overlap.mayOverlap(later.target, array)) {
        conflicts.add(new Conflict(array, later.target));
      }
    }
    return conflicts;
  }
}
