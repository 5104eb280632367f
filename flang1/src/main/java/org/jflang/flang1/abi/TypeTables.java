package org.jflang.flang1.abi;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.DtypeList;
import org.jflang.shared.ids.DtypeMap;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.runtime.TypeLayout;

/** Makes the constant table of each type that a file needs one for. */
public final class TypeTables {
  public final TypeParts parts;

  private final Compilation comp;
  private final Sym syms;
  private final Types types;
  private final int pointerBytes;
  private final DtypeMap<@SymId Integer> tables = new DtypeMap<>();
  private final Map<String, @DtypeId Integer> byLinkName = new HashMap<>();
  private final DtypeList unfilled = new DtypeList();

  public TypeTables(Compilation comp) {
    this.comp = comp;
    syms = comp.syms;
    types = comp.types;
    parts = new TypeParts(comp);
    pointerBytes = comp.options.target().pointerBytes();
  }

  /** The table of a declared type. Those that it refers to are made from a work list. */
  public @SymId int of(@DtypeId int type) {
    int table = reserve(type);
    while (!unfilled.isEmpty()) {
      int next = unfilled.removeLast();
      new TypeTableWriter(comp, this, parts, tables.get(next)).write(next);
    }
    return table;
  }

  /** Gives each polymorphic pointer that starts out associated the table of its target's type. */
  public void completeInitialTargets() {
    for (int value : comp.consts.rows()) {
      if (comp.consts.is(value, ConstKind.DESCRIPTOR) && comp.consts.descriptorPolymorphic(value)) {
        comp.consts.setDescriptorTable(value, of(comp.consts.descriptorElement(value)));
      }
    }
  }

  /** Where in any table the address of a binding lies. */
  public long offsetOf(@SymId int binding) {
    return TypeLayout.size(pointerBytes) + syms.offset(binding) * pointerBytes;
  }

  /** The table of a type, whose contents may be yet to come. */
  @SymId
  int reserve(@DtypeId int declared) {
    int type =
        types.isDerived(declared)
            ? types.derived(comp.dtypes.derivedSym(declared))
            : types.isCharacter(declared) ? types.character(types.kind(declared), 1) : declared;
    type = firstOfItsName(type);
    if (!tables.containsKey(type)) {
      int table = comp.symbols.temporary("type", types.address, NONE);
      comp.placements.setTable(table, true);
      syms.setLinkName(table, linkName(type));
      tables.put(type, table);
      unfilled.add(type);
    }
    return tables.get(type);
  }

  /** Two module files may each have made a parameterized type for the same KIND values. */
  private @DtypeId int firstOfItsName(@DtypeId int type) {
    String name = linkName(type);
    return name.isEmpty() ? type : byLinkName.computeIfAbsent(name, unused -> type);
  }

  /** Empty for a type that no other file can name. */
  private String linkName(@DtypeId int type) {
    if (!types.isDerived(type)) {
      return "_JF.type." + types.code(type).name().toLowerCase(Locale.ROOT);
    }
    int sym = comp.dtypes.derivedSym(type);
    String module = syms.name(syms.owner(sym));
    return comp.symbols.is(syms.owner(sym), SymKind.MODULE)
        ? "_JF" + module.length() + module + syms.name(sym).length() + syms.name(sym) + ".type"
        : "";
  }
}
