package org.jflang.suite.result;

import java.util.Comparator;

/** One cell of the matrix: a test under one set of flags. */
public record TestId(String name, String flags) implements Comparable<TestId> {
  private static final Comparator<TestId> ORDER =
      Comparator.comparing(TestId::name).thenComparing(TestId::flags);

  @Override
  public int compareTo(TestId other) {
    return ORDER.compare(this, other);
  }

  public String label() {
    return flags.isEmpty() ? name : name + " [" + flags + "]";
  }
}
