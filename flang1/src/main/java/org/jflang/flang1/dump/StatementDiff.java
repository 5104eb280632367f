package org.jflang.flang1.dump;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jflang.shared.source.Location;

/** Compares a procedure's statements before and after a pass. */
final class StatementDiff {
  /** What a pass did to a statement. */
  enum Change {
    KEPT,
    CHANGED,
    ADDED,
    REMOVED
  }

  record Entry(Change change, ProcedureListing.Line line) {}

  private StatementDiff() {}

  /** The new list, with each removed statement where it stood, before any that replace it. */
  static List<Entry> between(
      List<ProcedureListing.Line> before, List<ProcedureListing.Line> after) {
    Map<Integer, Integer> oldIndex = new HashMap<>();
    Map<Location, Integer> lastIndexOfPlace = new HashMap<>();
    for (int i = 0; i < before.size(); i++) {
      oldIndex.put(before.get(i).stmt(), i);
      lastIndexOfPlace.put(before.get(i).place(), i);
    }
    Set<Integer> kept = after.stream().map(ProcedureListing.Line::stmt).collect(Collectors.toSet());
    List<Entry> entries = new ArrayList<>();
    int passed = 0;
    for (ProcedureListing.Line line : after) {
      Integer index = oldIndex.get(line.stmt());
      int reached = index != null ? index : lastIndexOfPlace.getOrDefault(line.place(), -1);
      for (; passed <= reached; passed++) {
        if (!kept.contains(before.get(passed).stmt())) {
          entries.add(new Entry(Change.REMOVED, before.get(passed)));
        }
      }
      entries.add(new Entry(index == null ? Change.ADDED : change(before.get(index), line), line));
    }
    return entries;
  }

  private static Change change(ProcedureListing.Line was, ProcedureListing.Line is) {
    boolean same = was.label().equals(is.label()) && was.text().strip().equals(is.text().strip());
    return same ? Change.KEPT : Change.CHANGED;
  }
}
