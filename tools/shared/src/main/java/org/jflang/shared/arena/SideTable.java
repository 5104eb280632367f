package org.jflang.shared.arena;

import java.util.Arrays;

/**
 * More fields for some rows of another table, found by that table's ids. The rest read as zeros.
 */
public abstract class SideTable extends Arena {
  private final String keyTable;
  private int[] rows = {};

  protected SideTable(TableSet tables, Schema schema, String keyTable) {
    super(tables, schema);
    this.keyTable = keyTable;
  }

  final String keyTable() {
    return keyTable;
  }

  /** The row that holds a key's fields; 0 if none has been set. */
  public final int rowOf(int key) {
    return key < rows.length ? rows[key] : 0;
  }

  /** The same, but it makes the row if need be. */
  protected final int rowFor(int key) {
    assert key != 0 : "store into NONE of " + schema().name();
    if (key >= rows.length) {
      rows = Arrays.copyOf(rows, 2 * key);
    }
    if (rows[key] == 0) {
      rows[key] = append(1);
    }
    return rows[key];
  }
}
