package org.jflang.flang1.dump;

import static org.jflang.shared.ids.Ids.NONE;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.ShapeUse;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.arena.Arena;
import org.jflang.shared.arena.TableSet;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ilm.IlmGlobalKind;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.source.Location;

/** Reads the first stage's tables for the dumps, each of which lays them out in its own way. */
final class TableReader {
  final Compilation comp;
  final Unparser unparser;

  /** The rows of two tables by the unit that they belong to, as far as they have been looked at. */
  private final Int2ObjectMap<IntArrayList> symbolsByUnit = new Int2ObjectOpenHashMap<>();

  private final Int2ObjectMap<IntArrayList> usesByUnit = new Int2ObjectOpenHashMap<>();
  private int symbolsSeen = 1;
  private int usesSeen = 1;

  TableReader(Compilation comp) {
    this.comp = comp;
    unparser = new Unparser(comp);
  }

  /** Every program unit and contained procedure that the filter lets through, hosts first. */
  @SymId
  int[] units() {
    SymList wanted = new SymList();
    for (int unit : allUnits()) {
      if (isWanted(unit)) {
        wanted.add(unit);
      }
    }
    return wanted.toArray();
  }

  @SymId
  int[] allUnits() {
    SymList units = new SymList();
    collect(comp.units.toArray(), units);
    return units.toArray();
  }

  boolean isWanted(@SymId int unit) {
    List<String> wanted = comp.options.dumps().procedures();
    return wanted.isEmpty() || wanted.stream().anyMatch(comp.syms.name(unit)::equalsIgnoreCase);
  }

  /** What a unit declares, what its statements use, and the shapes that scalarized them. */
  ReachableRows select(@SymId int unit) {
    ReachableRows selection = new ReachableRows();
    select(unit, selection);
    return selection;
  }

  @SuppressWarnings("subtyping")
  void select(@SymId int unit, ReachableRows selection) {
    for (; symbolsSeen < comp.syms.size(); symbolsSeen++) {
      int owner = comp.syms.owner(symbolsSeen);
      while (comp.symbols.is(owner, SymKind.BLOCK)
          || comp.symbols.is(owner, SymKind.TYPE)
          || comp.syms.has(owner, SymFlag.INTERFACE_BODY)) {
        owner = comp.syms.owner(owner);
      }
      rowsOf(symbolsByUnit, owner).add(symbolsSeen);
    }
    selection.add(comp.syms, unit);
    selection.add(comp.syms, rowsOf(symbolsByUnit, unit).toIntArray());
    selection.add(comp.std, new Body(comp, unit).statements());
    selection.add(comp.shapeUses, shapeUses(unit));
  }

  /** The rows of a table that concern a unit. Statements come in the order of their list. */
  List<RowSnapshot> rows(Arena table, @SymId int unit, ReachableRows selection) {
    List<RowSnapshot> rows = new ArrayList<>();
    for (int id : table == comp.std ? new Body(comp, unit).statements() : selection.ids(table)) {
      rows.add(row(table, id));
    }
    return rows;
  }

  @SuppressWarnings("subtyping")
  RowSnapshot row(Arena table, int id) {
    if (table == comp.ast) {
      return RowSnapshot.of(table, id, unparser.brief(id), Location.NONE);
    }
    if (table == comp.syms) {
      return RowSnapshot.of(table, id, declaration(id), comp.files.locate(comp.syms.position(id)));
    }
    if (table == comp.shapeUses) {
      ShapeUse uses = comp.shapeUses;
      String text = unparser.brief(uses.expr(id)) + " has shape " + unparser.shape(uses.shape(id));
      return RowSnapshot.of(table, id, text, comp.files.locate(uses.position(id)));
    }
    Location place = table == comp.std ? comp.files.locate(comp.std.position(id)) : Location.NONE;
    return RowSnapshot.of(table, id, unparser.row(table.schema().name(), id), place);
  }

  static RowSnapshot ilmRow(IlmModule ilm, Arena table, int id) {
    return RowSnapshot.of(table, id, "", table == ilm.ops() ? place(ilm, id) : Location.NONE);
  }

  /** The rows of each table of the ILM that belong to the wanted procedures. */
  Map<String, List<RowSnapshot>> ilmRows(IlmModule ilm) {
    ReachableRows selection = comp.options.dumps().procedures().isEmpty() ? null : select(ilm);
    Map<String, List<RowSnapshot>> tables = new LinkedHashMap<>();
    for (Arena table : ilm.tables().all()) {
      int[] ids = selection == null ? table.allIds() : selection.ids(table);
      if (ids.length > 0) {
        tables.put(
            table.schema().name(),
            Arrays.stream(ids).mapToObj(id -> ilmRow(ilm, table, id)).toList());
      }
    }
    return tables;
  }

  /** The procedures of the ILM whose code comes from the lines of the wanted ones. */
  List<Integer> ilmProcedures(IlmModule ilm) {
    Set<Location> lines = new HashSet<>();
    for (int unit : units()) {
      for (int stmt : new Body(comp, unit).statements()) {
        Location place = comp.files.locate(comp.std.position(stmt));
        lines.add(new Location(place.file(), place.line(), 1));
      }
    }
    List<Integer> procedures = new ArrayList<>();
    for (int global : ilm.globals().rows()) {
      if (ilm.globals().is(global, IlmGlobalKind.PROCEDURE)
          && Arrays.stream(ilm.body(global)).anyMatch(op -> lines.contains(place(ilm, op)))) {
        procedures.add(global);
      }
    }
    return procedures;
  }

  /** The number of rows in each table. */
  static Map<String, Integer> sizes(TableSet tables) {
    Map<String, Integer> sizes = new LinkedHashMap<>();
    tables.all().forEach(table -> sizes.put(table.schema().name(), table.size() - 1));
    return sizes;
  }

  /** A symbol's type and name, with its bounds. */
  private String declaration(@SymId int sym) {
    int type = comp.syms.type(sym);
    int shape = comp.syms.shape(sym);
    return (type == NONE ? "" : unparser.type(type) + " :: ")
        + unparser.name(sym)
        + (shape == NONE ? "" : unparser.shape(shape));
  }

  @SuppressWarnings("subtyping")
  private ReachableRows select(IlmModule ilm) {
    ReachableRows selection = new ReachableRows();
    for (int procedure : ilmProcedures(ilm)) {
      selection.add(ilm.globals(), procedure);
      selection.add(ilm.ops(), ilm.body(procedure));
    }
    return selection;
  }

  @SuppressWarnings("subtyping")
  static Location place(IlmModule ilm, int op) {
    int line = ilm.ops().line(op);
    int file = ilm.ops().file(op);
    return line == 0
        ? Location.NONE
        : new Location(file == NONE ? ilm.sourceName() : ilm.files().name(file), line, 1);
  }

  @SuppressWarnings("subtyping")
  private int[] shapeUses(@SymId int unit) {
    for (; usesSeen < comp.shapeUses.size(); usesSeen++) {
      rowsOf(usesByUnit, comp.shapeUses.procedure(usesSeen)).add(usesSeen);
    }
    return rowsOf(usesByUnit, unit).toIntArray();
  }

  private static IntArrayList rowsOf(Int2ObjectMap<IntArrayList> rows, @SymId int unit) {
    return rows.computeIfAbsent(unit, key -> new IntArrayList());
  }

  private void collect(@SymId int[] candidates, SymList units) {
    for (int unit : candidates) {
      units.add(unit);
      collect(comp.syms.regions(unit), units);
      collect(comp.syms.contained(unit), units);
    }
  }
}
