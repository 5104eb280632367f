package org.jflang.shared.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.api.Test;

class ArenaTest {
  @Test
  void rowsPastTheLimitAreRefusedByName() {
    Arena table =
        new Arena(new TableSet(), new Schema("Small", Schema.Form.NODES, 1, 1, 100, List.of())) {};
    table.append(99);
    assertEquals(
        "the Small table has reached its limit of 100 rows",
        assertThrows(TableFullException.class, () -> table.append(1)).getMessage());
  }
}
