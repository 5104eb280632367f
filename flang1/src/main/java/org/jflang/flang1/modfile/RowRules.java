package org.jflang.flang1.modfile;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.arena.Arena;
import org.jflang.shared.arena.TableVerifier;

/** What a row from a module file must satisfy before the compiler works with it. */
@SuppressWarnings("subtyping") // It treats the ids of all tables alike.
final class RowRules {
  private final Compilation comp;

  RowRules(Compilation comp) {
    this.comp = comp;
  }

  /**
   * Checks what has been made of a file's row.
   *
   * @throws IllegalArgumentException if it is damaged
   */
  void check(Arena table, int id, int row) {
    List<String> faults = new ArrayList<>();
    TableVerifier.checkRow(table, id, faults);
    if (!faults.isEmpty()) {
      throw new IllegalArgumentException(
          "row " + row + " lacks a field, or names the wrong kind of row");
    }
  }
}
