package org.jflang.flang1.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** How one trip of a loop stands to another. */
public enum TripOrder {
  SAME,
  EARLIER,
  LATER,
  ANY;

  /** An order at one level, with any at those outside it. */
  public static List<TripOrder> at(int level, TripOrder order) {
    List<TripOrder> orders = new ArrayList<>(Collections.nCopies(level, ANY));
    orders.add(order);
    return orders;
  }
}
