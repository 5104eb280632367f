package org.jflang.shared.arena;

import java.util.ArrayList;
import java.util.List;
import org.jflang.shared.arena.Schema.Field;
import org.jflang.shared.arena.Schema.Form;
import org.jflang.shared.arena.Schema.Kind;

/**
 * Checks what a spec promises: each id is present if required, in range, and of the right group.
 */
public final class TableVerifier {
  private TableVerifier() {}

  /** Describes each fault in the table; the list is empty if there is none. */
  public static List<String> check(Arena table) {
    return check(table, 1);
  }

  /** The same for the rows from {@code first} on, where an earlier check saw the others. */
  public static List<String> check(Arena table, int first) {
    List<String> faults = new ArrayList<>();
    for (int id = first; id < table.size(); id += 1 + table.elementCount(id)) {
      checkRow(table, id, faults);
    }
    return faults;
  }

  /** Adds the faults of one row, or of one list. */
  public static void checkRow(Arena table, int id, List<String> faults) {
    Kind kind = table.layoutOf(id);
    int firstRow = table.schema().form() == Form.LIST ? 1 : 0;
    for (int row = firstRow; row <= table.elementCount(id); row++) {
      for (Field field : kind.fields()) {
        if (field.holdsIds()
            && !(field.optional() && FieldValues.isDefault(table, id + row, field))) {
          checkField(table, id, row, field, faults);
        }
      }
    }
  }

  private static void checkField(Arena table, int id, int row, Field field, List<String> faults) {
    Arena target = table.tables().find(field.table());
    for (int other : table.idsOf(id + row, field)) {
      String fault = faultOf(target, other, field);
      if (fault != null) {
        faults.add(table.describe(id) + ", whose " + field.name() + " " + fault);
      }
    }
  }

  private static String faultOf(Arena target, int id, Field field) {
    if (id == 0) {
      return field.optional() ? null : "is missing";
    }
    if (target == null || id < 0 || id >= target.size()) {
      return "is outside the " + field.table() + " table";
    }
    Kind kind = target.layoutOf(id);
    return kind.satisfies(field.restriction())
        ? null
        : "is " + kind.name() + ", not " + field.restriction();
  }
}
