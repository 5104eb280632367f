package org.jflang.flang1.transform.expand;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Locale;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.DtypeList;
import org.jflang.shared.ids.DtypeMap;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.runtime.TypeLayout;

/** Makes the constant table of each type that a file needs one for. */
public final class TypeTables {
  private final Compilation comp;
  private final Sym syms;
  private final Types types;
  private final int pointerBytes;
  private final DtypeMap<@SymId Integer> tables = new DtypeMap<>();
  private final DtypeList unfilled = new DtypeList();

  public TypeTables(Compilation comp) {
    this.comp = comp;
    syms = comp.syms;
    types = comp.types;
    pointerBytes = comp.options.target().pointerBytes();
  }

  /** The table of a declared type. Those that it refers to are made from a work list. */
  @SymId
  int of(@DtypeId int type) {
    int table = reserve(type);
    while (!unfilled.isEmpty()) {
      fill(unfilled.removeLast());
    }
    return table;
  }

  /** Where in any table the address of a binding lies. */
  long offsetOf(@SymId int binding) {
    return TypeLayout.size(pointerBytes) + syms.offset(binding) * pointerBytes;
  }

  private @SymId int reserve(@DtypeId int declared) {
    int type =
        types.isDerived(declared)
            ? types.derived(comp.dtypes.derivedSym(declared))
            : types.isCharacter(declared) ? types.character(types.kind(declared), 1) : declared;
    if (!tables.containsKey(type)) {
      int table = comp.symbols.temporary("type", types.address, NONE);
      syms.set(table, SymFlag.TABLE);
      syms.setLinkName(table, linkName(type));
      tables.put(type, table);
      unfilled.add(type);
    }
    return tables.get(type);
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

  private void fill(@DtypeId int type) {
    int table = tables.get(type);
    int sym = types.isDerived(type) ? comp.dtypes.derivedSym(type) : NONE;
    long end = TypeLayout.size(pointerBytes);
    for (int binding : syms.bindings(sym)) {
      if (!syms.has(binding, SymFlag.ABSTRACT)) {
        putAddress(table, end, syms.model(binding), 0);
      }
      end += pointerBytes;
    }
    SymList ancestors = new SymList();
    ancestors.add(table);
    for (int parent = types.parentOf(sym); parent != NONE; parent = types.parentOf(parent)) {
      ancestors.add(reserve(types.derived(parent)));
    }
    putNumber(
        table, TypeLayout.BYTES.offset(pointerBytes), types.index, comp.layout.elementBytes(type));
    putNumber(table, TypeLayout.DEPTH.offset(pointerBytes), types.index, ancestors.size() - 1);
    putNumber(
        table, TypeLayout.CODE.offset(pointerBytes), types.integer(4), types.code(type).code());
    putAddress(table, TypeLayout.ANCESTORS.offset(pointerBytes), table, end);
    for (; !ancestors.isEmpty(); end += pointerBytes) {
      putAddress(table, end, ancestors.removeLast(), 0);
    }
    syms.setForm(table, ArrayForm.EXPLICIT);
    syms.setShape(table, comp.shapes.ofConstantExtents(end / pointerBytes));
  }

  private void putNumber(@SymId int table, long offset, @DtypeId int type, long value) {
    put(table, offset, comp.constants.integer(type, value));
  }

  private void putAddress(@SymId int table, long offset, @SymId int target, long within) {
    put(table, offset, comp.consts.newAddress(types.address, target, within));
  }

  private void put(@SymId int table, long offset, @ConstId int value) {
    syms.setInitial(table, comp.initials.create(syms.initial(table), offset, value, 1));
  }
}
