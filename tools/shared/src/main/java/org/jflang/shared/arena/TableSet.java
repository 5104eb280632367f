package org.jflang.shared.arena;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Tables whose rows refer to each other, and the strings that they share. */
public final class TableSet {
  private final Map<String, Arena> tables = new LinkedHashMap<>();
  private final List<SideTable> sides = new ArrayList<>();
  final StringPool strings = new StringPool();

  void add(Arena table) {
    if (table instanceof SideTable side) {
      sides.add(side);
    } else {
      tables.put(table.schema().name(), table);
    }
  }

  /** The side tables whose keys are the ids of a table. */
  public List<SideTable> sidesOf(Arena table) {
    return sides.stream().filter(side -> side.keyTable().equals(table.schema().name())).toList();
  }

  /** The table that the spec calls {@code name}, or null if it is not in this set. */
  public Arena find(String name) {
    return tables.get(name);
  }

  /** All tables but the side tables, in the order of their creation. */
  public Collection<Arena> all() {
    return Collections.unmodifiableCollection(tables.values());
  }
}
