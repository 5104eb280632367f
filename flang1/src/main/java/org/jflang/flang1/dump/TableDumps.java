package org.jflang.flang1.dump;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jflang.flang1.passes.Pipeline;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.arena.Arena;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.options.DumpRequests;

/** The dumps of {@code -fdump} and {@code -fdump-after}. */
final class TableDumps implements Dump {
  private final TableReader tables;
  private final Compilation comp;
  private final TableFormat format;
  private final List<String> names;
  private final List<String> passes;
  private final String lastPass;

  /** {@code lastPass} is the last required pass that this compilation will run. */
  TableDumps(TableReader tables, TableFormat format, String lastPass) {
    this.tables = tables;
    this.format = format;
    this.lastPass = lastPass;
    comp = tables.comp;
    DumpRequests requests = comp.options.dumps();
    passes =
        requests.afterPasses().stream()
            .map(name -> name.equals(Dumps.ALL_PASSES) ? name : Pipeline.stepOf(name, comp.options))
            .toList();
    List<String> usual = passes.contains(Pipeline.LOWER) ? List.of("std", "ilm") : List.of("std");
    names = requests.tables().isEmpty() ? usual : requests.tables();
  }

  @Override
  public void after(String pass, @SymId int unit) {
    List<Arena> due = new ArrayList<>();
    for (Arena table : comp.tables.all()) {
      String name =
          table == comp.shapeUses ? "shd" : table.schema().name().toLowerCase(Locale.ROOT);
      if (names.contains(name) && isDue(name, pass)) {
        due.add(table);
      }
    }
    ReachableRows selection = due.isEmpty() ? null : tables.select(unit);
    String unitName = tables.unparser.name(unit);
    for (Arena table : due) {
      List<RowSnapshot> rows = tables.rows(table, unit, selection);
      if (table == comp.std && !rows.isEmpty()) {
        format.statements(pass, unitName, ProcedureListing.of(comp, tables.unparser, unit), rows);
      } else if (!rows.isEmpty()) {
        format.table(pass, unitName, table.schema().name(), rows);
      }
    }
  }

  @Override
  public void finish(IlmModule ilm, String ir) {
    if (ilm != null && names.contains("ilm")) {
      tables.ilmRows(ilm).forEach((table, rows) -> format.table(Pipeline.LOWER, "", table, rows));
    }
    if (names.contains("stats")) {
      Map<String, Integer> sizes = TableReader.sizes(comp.tables);
      if (ilm != null) {
        sizes.putAll(TableReader.sizes(ilm.tables()));
      }
      format.statistics(sizes);
    }
    format.finish();
  }

  /** Unless passes are named, shapes wait for the scalarizer, which makes those that count. */
  private boolean isDue(String table, String pass) {
    if (comp.diagnostics.hasErrors() && pass.equals(Pipeline.CHECK)) {
      return true; // No later pass will come.
    }
    if (passes.isEmpty()) {
      return pass.equals(table.equals("shd") ? lastPass : Pipeline.CHECK);
    }
    return passes.contains(pass) || passes.contains(Dumps.ALL_PASSES);
  }
}
