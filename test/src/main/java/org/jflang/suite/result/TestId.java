package org.jflang.suite.result;

import java.util.Comparator;

/** One cell of the matrix: a test under one row, which goes by its name or else by its flags. */
public record TestId(String name, String row) implements Comparable<TestId> {
  private static final Comparator<TestId> ORDER =
      Comparator.comparing(TestId::name).thenComparing(TestId::row);

  @Override
  public int compareTo(TestId other) {
    return ORDER.compare(this, other);
  }

  public String label() {
    return row.isEmpty() ? name : name + " [" + row + "]";
  }
}
