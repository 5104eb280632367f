package org.jflang.flang1.modfile;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymFact;
import org.jflang.shared.arena.Arena;
import org.jflang.shared.arena.ParsedRow;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymMap;

/** Enters rows of module files into the tables, each when a name first leads to it. */
@SuppressWarnings("subtyping") // It treats the ids of all tables alike.
final class ModuleReader {
  private static final int BEING_ENTERED = -1;

  private final Compilation comp;
  private final RowRules rules;
  private final SymMap<KnownModule.Origin> origins;

  /** Symbols that have an id but no contents yet. This is what ends the walk round a cycle. */
  private final Deque<KnownModule.Origin> unfilled = new ArrayDeque<>();

  private final AstList unfolded = new AstList();

  ModuleReader(Compilation comp, SymMap<KnownModule.Origin> origins) {
    this.comp = comp;
    this.origins = origins;
    rules = new RowRules(comp);
  }

  /** The entities of an export. */
  @SymId
  int[] read(KnownModule module, String references) {
    try {
      return enterAll(module, references);
    } catch (IllegalArgumentException e) {
      String reason = e instanceof NumberFormatException ? "a number is malformed" : e.getMessage();
      new ModuleMessages(comp.diagnostics)
          .damaged(comp.diagnostics.currentPosition(), module.fileName(), reason);
      throw e;
    }
  }

  private @SymId int[] enterAll(KnownModule module, String references) {
    int[] entities =
        Arrays.stream(references.split(",", -1))
            .mapToInt(word -> resolve(module, "Sym", word))
            .toArray();
    SymList filled = new SymList();
    SymList intrinsicSymbols = new SymList();
    while (!unfilled.isEmpty()) {
      KnownModule.Origin origin = unfilled.remove();
      KnownModule home = origin.module();
      int sym = home.ids[origin.row()];
      home.text
          .row(origin.row(), comp.syms.schema())
          .fill(comp.syms, sym, (field, word) -> resolve(home, field.table(), word));
      rules.checkRow(comp.syms, sym, origin.row());
      comp.syms.set(sym, SymFact.IMPORTED);
      filled.add(sym);
      if (home.intrinsic) {
        intrinsicSymbols.add(sym);
      }
    }
    for (int sym : intrinsicSymbols.toArray()) {
      IntrinsicModules.adaptToDefaultKinds(comp, sym);
    }
    for (int sym : filled.toArray()) {
      rules.checkFinite(sym);
    }
    for (int expr : unfolded.toArray()) {
      fold(expr);
    }
    unfolded.clear();
    return entities;
  }

  /** The folder trusts the types of operands, and only the file's hash vouches for these. */
  private void fold(int expr) {
    try {
      comp.build.finish(expr);
    } catch (AssertionError | IndexOutOfBoundsException | IllegalStateException e) {
      throw new IllegalArgumentException("an expression has operands of the wrong type", e);
    }
  }

  private int resolve(KnownModule module, String table, String reference) {
    int colon = reference.indexOf(':');
    KnownModule home = colon < 0 ? module : module.useFor(reference.substring(0, colon));
    int row = home.rowFor(reference.substring(colon + 1));
    String line = home.text.rows().get(row - 1);
    if (!line.startsWith(table) || !line.startsWith(" ", table.length())) {
      throw new IllegalArgumentException("row " + row + " is not of the table " + table);
    }
    if (home.ids[row] == BEING_ENTERED) {
      throw new IllegalArgumentException("row " + row + " is a part of itself");
    }
    if (home.ids[row] == 0) {
      home.ids[row] = BEING_ENTERED;
      home.ids[row] = enter(home, table, row);
    }
    return home.ids[row];
  }

  private int enter(KnownModule module, String tableName, int row) {
    Arena table = comp.tables.find(tableName);
    if (table == null) {
      throw new IllegalArgumentException("there is no table " + tableName);
    }
    if (table == comp.syms) {
      int sym = ParsedRow.reserve(table);
      origins.put(sym, new KnownModule.Origin(module, row));
      unfilled.add(origins.get(sym));
      return sym;
    }
    String line = module.text.rows().get(row - 1);
    int id =
        line.startsWith(PackedArrays.START)
            ? unpack(module, line)
            : module
                .text
                .row(row, table.schema())
                .enter(table, (field, word) -> resolve(module, field.table(), word));
    rules.checkRow(table, id, row);
    if (table == comp.ast && comp.ast.is(id, AstKind.CONSTANT)) {
      fold(id); // The bounds and lengths that folding reads must be known first.
    } else if (table == comp.ast) {
      unfolded.add(id);
    }
    return id;
  }

  private int unpack(KnownModule module, String line) {
    String[] type = ModuleText.halves(line.substring(PackedArrays.START.length()));
    String[] shape = ModuleText.halves(type[1]);
    return new PackedArrays(comp)
        .unpack(resolve(module, "Dtype", type[0]), resolve(module, "Shd", shape[0]), shape[1]);
  }
}
