package org.jflang.flang1.sema.storage;

import it.unimi.dsi.fastutil.longs.LongList;
import java.util.List;
import org.jflang.shared.ids.SymId;

/**
 * Where the elements of a designator with constant subscripts lie in its variable.
 *
 * @param offset bytes from the start of the variable, before any dimension's share
 * @param dimensions those that select several elements, the fastest first
 */
record StorageSpan(@SymId int variable, long offset, List<Dimension> dimensions) {
  /** Elements a constant number of bytes apart or, from a vector subscript, at listed offsets. */
  record Dimension(long count, long stride, LongList listed) {
    static Dimension regular(long count, long stride) {
      return new Dimension(count, stride, LongList.of());
    }

    long offsetOf(long index) {
      return listed.isEmpty() ? index * stride : listed.getLong((int) index);
    }
  }

  /** Takes elements that follow each other, and says whether it wants more. */
  interface RunConsumer {
    boolean accept(long offset, long count);
  }

  /** Visits the elements in array element order; false if the consumer stopped it. */
  boolean forEachRun(long elementBytes, RunConsumer consumer) {
    long length = 1;
    int joined = 0;
    while (joined < dimensions.size()
        && dimensions.get(joined).listed().isEmpty()
        && dimensions.get(joined).stride() == length * elementBytes) {
      length *= dimensions.get(joined++).count();
    }
    return visit(dimensions.subList(joined, dimensions.size()), offset, length, consumer);
  }

  private static boolean visit(
      List<Dimension> rest, long start, long length, RunConsumer consumer) {
    if (rest.isEmpty()) {
      return consumer.accept(start, length);
    }
    Dimension slowest = rest.get(rest.size() - 1);
    for (long i = 0; i < slowest.count(); i++) {
      if (!visit(rest.subList(0, rest.size() - 1), start + slowest.offsetOf(i), length, consumer)) {
        return false;
      }
    }
    return true;
  }
}
