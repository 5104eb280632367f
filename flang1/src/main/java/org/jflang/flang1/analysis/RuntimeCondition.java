package org.jflang.flang1.analysis;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jflang.flang1.tables.Compilation;

/**
 * An answer that is yes, no, or some tests for the program to make before its loops. They are made
 * in order, and each may rely on those before it to be safe.
 */
public final class RuntimeCondition {
  public static final RuntimeCondition ALWAYS = new RuntimeCondition(Set.of());
  public static final RuntimeCondition NEVER = new RuntimeCondition(null);

  /** One test. */
  public sealed interface Test permits NonNegative, Equal, Disjoint {}

  /** That an integer is 0 or more. */
  public record NonNegative(Affine value) implements Test {}

  /** That two integers are equal. */
  public record Equal(Affine one, Affine other) implements Test {}

  /** That no byte lies in both. */
  public record Disjoint(Footprint one, Footprint other) implements Test {}

  /** The elements between two corners of an array, from one offset up to another in each. */
  public record Footprint(
      ArrayPlace.Geometry array, List<Affine> lows, List<Affine> highs, long start, long end) {}

  private final Set<Test> tests;

  private RuntimeCondition(Set<Test> tests) {
    this.tests = tests;
  }

  public static RuntimeCondition of(Test test) {
    return new RuntimeCondition(Set.of(test));
  }

  public static RuntimeCondition nonNegative(Compilation comp, Affine value) {
    if (value.isNonNegative(comp)) {
      return ALWAYS;
    }
    return value.isConstant() ? NEVER : of(new NonNegative(value));
  }

  public boolean isAlways() {
    return tests != null && tests.isEmpty();
  }

  public boolean isNever() {
    return tests == null;
  }

  public List<Test> tests() {
    return List.copyOf(tests);
  }

  /** Collects many conditions, without the copy that each {@link #and} makes. */
  public static final class Conjunction {
    private final Set<Test> tests = new LinkedHashSet<>();
    private boolean isNever;

    /** Gives whether they can all still hold. */
    public boolean add(RuntimeCondition next) {
      isNever |= next.isNever();
      if (!isNever && !next.isAlways()) {
        tests.addAll(next.tests);
      }
      return !isNever;
    }

    public RuntimeCondition result() {
      return isNever ? NEVER : new RuntimeCondition(new LinkedHashSet<>(tests));
    }
  }

  public RuntimeCondition and(RuntimeCondition next) {
    if (isNever() || next.isAlways()) {
      return this;
    }
    if (next.isNever() || isAlways()) {
      return next;
    }
    Set<Test> both = new LinkedHashSet<>(tests);
    both.addAll(next.tests);
    return new RuntimeCondition(both);
  }
}
