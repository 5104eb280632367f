package org.jflang.shared.arena;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Tables whose rows refer to each other, and the strings that they share. */
public final class TableSet {
  private final Map<String, Arena> tables = new LinkedHashMap<>();
  final StringPool strings = new StringPool();

  void add(Arena table) {
    tables.put(table.schema().name(), table);
  }

  /** The table that the spec calls {@code name}, or null if it is not in this set. */
  public Arena find(String name) {
    return tables.get(name);
  }

  /** All tables, in the order of their creation. */
  public Collection<Arena> all() {
    return Collections.unmodifiableCollection(tables.values());
  }
}
