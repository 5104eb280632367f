package org.jflang.flang1.dump;

import static org.jflang.shared.ids.Ids.NONE;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jflang.shared.arena.Arena;
import org.jflang.shared.arena.Schema;
import org.jflang.shared.arena.SideTable;

/** The rows of all tables that some given rows lead to. */
final class ReachableRows {
  /** Fields that lead to the rest of the program, rather than to what a row is made of. */
  private static final Set<String> OUTWARD =
      Set.of(
          "Std.next",
          "Std.previous",
          "Sym.owner",
          "Sym.locals",
          "Sym.contained",
          "Sym.first",
          "Sym.last",
          "Sym.initial",
          "Sym.members",
          "Sym.result",
          "Sym.parameters",
          "Sym.returned",
          "IlmGlobal.first",
          "IlmGlobal.last");

  private record Pending(Arena table, int id) {}

  private final Map<Arena, IntSet> rows = new HashMap<>();
  private final Deque<Pending> pending = new ArrayDeque<>();

  static boolean leadsOutward(String table, Schema.Field field) {
    return OUTWARD.contains(table + "." + field.name());
  }

  void add(Arena table, int... ids) {
    note(table, ids);
    while (!pending.isEmpty()) {
      Pending next = pending.pop();
      String name = next.table().schema().name();
      follow(name, next.table(), next.id());
      for (SideTable side : next.table().tables().sidesOf(next.table())) {
        follow(name, side, side.rowOf(next.id()));
      }
    }
  }

  /** The selected rows of a table, in order. */
  int[] ids(Arena table) {
    int[] ids = rows.getOrDefault(table, IntSet.of()).toIntArray();
    Arrays.sort(ids);
    return ids;
  }

  private void follow(String name, Arena table, int id) {
    int first = table.schema().form() == Schema.Form.LIST ? id + 1 : id;
    for (Schema.Field field : table.layoutOf(id).fields()) {
      if (field.holdsIds() && !leadsOutward(name, field)) {
        for (int row = first; row <= id + table.elementCount(id); row++) {
          note(table.tables().find(field.table()), table.idsOf(row, field));
        }
      }
    }
  }

  private void note(Arena table, int[] ids) {
    for (int id : ids) {
      if (id != NONE && rows.computeIfAbsent(table, t -> new IntOpenHashSet()).add(id)) {
        pending.push(new Pending(table, id));
      }
    }
  }
}
