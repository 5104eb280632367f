package org.jflang.flang1.sema.storage;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;

/** The bytes of each variable that DATA has given a value, as ranges that do not touch. */
final class InitializedBytes {
  private final SymMap<NavigableMap<Long, Long>> ends = new SymMap<>();

  boolean hasAny(@SymId int variable) {
    return ends.containsKey(variable);
  }

  /** Gives false if some of the range had a value already. */
  boolean add(@SymId int variable, long start, long end) {
    if (!ends.containsKey(variable)) {
      ends.put(variable, new TreeMap<>());
    }
    NavigableMap<Long, Long> ranges = ends.get(variable);
    boolean isNew = true;
    long from = start;
    long to = end;
    for (Map.Entry<Long, Long> range = ranges.floorEntry(to);
        range != null && range.getValue() >= from;
        range = ranges.floorEntry(to)) {
      isNew &= Math.max(start, range.getKey()) >= Math.min(end, range.getValue());
      from = Math.min(from, range.getKey());
      to = Math.max(to, range.getValue());
      ranges.remove(range.getKey());
    }
    ranges.put(from, to);
    return isNew;
  }
}
