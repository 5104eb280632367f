package org.jflang.flang1.dump;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jflang.shared.source.Location;

/** Compares a procedure's statements before and after a pass. */
final class Changes {
  /** What a pass did to a statement. */
  enum Change {
    KEPT,
    CHANGED,
    ADDED,
    REMOVED
  }

  record Entry(Change change, Listing.Line line) {}

  private Changes() {}

  /**
   * The new list, with each removed statement before the first that comes from its place or later.
   */
  static List<Entry> between(List<Listing.Line> before, List<Listing.Line> after) {
    Map<Integer, Listing.Line> old = new HashMap<>();
    Map<Location, Integer> lastIndexOfPlace = new HashMap<>();
    for (int i = 0; i < before.size(); i++) {
      old.put(before.get(i).stmt(), before.get(i));
      lastIndexOfPlace.put(before.get(i).place(), i);
    }
    Set<Integer> kept = after.stream().map(Listing.Line::stmt).collect(Collectors.toSet());
    List<Entry> entries = new ArrayList<>();
    int passed = 0;
    for (Listing.Line line : after) {
      for (; passed <= lastIndexOfPlace.getOrDefault(line.place(), -1); passed++) {
        if (!kept.contains(before.get(passed).stmt())) {
          entries.add(new Entry(Change.REMOVED, before.get(passed)));
        }
      }
      entries.add(new Entry(change(old.get(line.stmt()), line), line));
    }
    return entries;
  }

  private static Change change(Listing.Line was, Listing.Line is) {
    if (was == null) {
      return Change.ADDED;
    }
    boolean same = was.label().equals(is.label()) && was.text().strip().equals(is.text().strip());
    return same ? Change.KEPT : Change.CHANGED;
  }
}
