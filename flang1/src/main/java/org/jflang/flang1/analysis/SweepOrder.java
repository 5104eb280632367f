package org.jflang.flang1.analysis;

import java.util.Arrays;

/**
 * The order in which to visit an array's elements.
 *
 * @param backwards for each dimension, whether its loop must run so
 * @param isFree whether any other order would do as well
 */
public record SweepOrder(boolean[] backwards, boolean isFree) {
  /** Array element order. */
  public static SweepOrder forwards(int rank) {
    return new SweepOrder(new boolean[rank], false);
  }

  public boolean isForwards() {
    return Arrays.equals(backwards, new boolean[backwards.length]);
  }
}
