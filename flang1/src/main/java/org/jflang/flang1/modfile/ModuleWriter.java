package org.jflang.flang1.modfile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.arena.Arena;
import org.jflang.shared.arena.RowCodec;
import org.jflang.shared.arena.Schema;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;

/**
 * Turns a module's public entities, and all that they lead to, into rows. Rows are numbered as they
 * are found, so the text does not depend on what else the source holds.
 */
@SuppressWarnings("subtyping") // It treats the ids of all tables alike.
final class ModuleWriter {
  /** Fields of symbols that only the module's own object code needs. */
  private static final Set<String> LOCAL_FIELDS =
      Set.of("initial", "locals", "contained", "regions", "flags", "facts");

  private record Row(Arena table, int id) {}

  private final Compilation comp;
  private final SymMap<KnownModule.Origin> origins;
  private final PackedArrays packer;
  private final List<Row> rows = new ArrayList<>();
  private final Map<Row, Integer> rowNumbers = new HashMap<>();
  private final Map<KnownModule, Integer> useNumbers = new LinkedHashMap<>();

  ModuleWriter(Compilation comp, SymMap<KnownModule.Origin> origins) {
    this.comp = comp;
    this.origins = origins;
    packer = new PackedArrays(comp);
  }

  ModuleText write(@SymId int module, ModuleDefinition exports) {
    reference(comp.syms, module);
    List<ModuleExports> passedOn = exports.passedOn();
    List<Integer> passed =
        passedOn.stream().map(used -> useNumber(((StoredExports) used).module)).toList();
    Map<String, String> entities = new LinkedHashMap<>();
    List<String> names = new ArrayList<>(exports.statedNames());
    Collections.sort(names);
    for (String name : names) {
      StringJoiner references = new StringJoiner(",");
      for (int sym : exports.find(name)) {
        references.add(reference(comp.syms, sym));
      }
      if (references.length() > 0) {
        entities.put(name, references.toString());
      } else if (!name.startsWith(ModuleExports.PRIVATE_MARK)
          && passedOn.stream().anyMatch(used -> used.find(name).length > 0)) {
        entities.put(name, ModuleText.HIDDEN);
      }
    }
    List<String> lines = new ArrayList<>();
    while (lines.size() < rows.size()) {
      lines.add(encode(rows.get(lines.size())));
    }
    List<ModuleText.Use> uses = useNumbers.keySet().stream().map(KnownModule::asUsed).toList();
    return new ModuleText(
        comp.syms.name(module), ModuleFiles.targetName(comp), uses, passed, entities, lines);
  }

  /** Lets the later modules of the same source refer to what has been written. */
  void recordOrigins(KnownModule written) {
    useNumbers.forEach((used, number) -> written.uses[number - 1] = used);
    for (int number = 1; number <= rows.size(); number++) {
      Row row = rows.get(number - 1);
      written.ids[number] = row.id();
      if (row.table() == comp.syms) {
        origins.put(row.id(), new KnownModule.Origin(written, number));
      }
    }
  }

  private int useNumber(KnownModule used) {
    useNumbers.putIfAbsent(used, useNumbers.size() + 1);
    return useNumbers.get(used);
  }

  private String reference(Arena table, int id) {
    KnownModule.Origin origin = table == comp.syms ? origins.get(id) : null;
    if (origin != null) {
      return useNumber(origin.module()) + ":" + origin.module().wordFor(origin.row());
    }
    Row row = new Row(table, id);
    if (rowNumbers.putIfAbsent(row, rows.size() + 1) == null) {
      rows.add(row);
    }
    return rowNumbers.get(row).toString();
  }

  private String encode(Row row) {
    Arena table = row.table();
    if (table == comp.consts && packer.canPack(row.id())) {
      return PackedArrays.START
          + String.join(
              " ",
              reference(comp.dtypes, comp.consts.type(row.id())),
              reference(comp.shd, comp.consts.arrayShape(row.id())),
              packer.pack(row.id()));
    }
    String line =
        RowCodec.encode(
            table,
            row.id(),
            field -> isStored(table, field),
            (field, id) -> reference(comp.tables.find(field.table()), id));
    return table.schema().name()
        + " "
        + line
        + (table == comp.syms ? StoredFlags.of(comp.syms, row.id()) : "");
  }

  /** An expression's alias and flags are worked out again on reading. */
  private boolean isStored(Arena table, Schema.Field field) {
    return field.type() != Schema.Type.POSITION
        && comp.tables.find(field.table()) != comp.std
        && !(table == comp.syms && LOCAL_FIELDS.contains(field.name()))
        && !(table == comp.ast && field.mutable());
  }
}
