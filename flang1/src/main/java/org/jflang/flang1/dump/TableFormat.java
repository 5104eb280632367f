package org.jflang.flang1.dump;

import java.util.List;
import java.util.Map;

/** How the tables of {@code -fdump} are written. */
interface TableFormat {
  /** Takes the rows of one table. The unit is empty for a table of the whole file. */
  void table(String pass, String unit, String table, List<RowSnapshot> rows);

  /** Takes the statements of a unit, which are also the rows given. */
  void statements(
      String pass, String unit, List<ProcedureListing.Line> lines, List<RowSnapshot> rows);

  /** Takes the number of rows in each table. */
  void statistics(Map<String, Integer> sizes);

  void finish();
}
