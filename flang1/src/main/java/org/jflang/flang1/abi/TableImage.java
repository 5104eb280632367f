package org.jflang.flang1.abi;

import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Layout;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.runtime.RuntimeType;

/** Writes the contents of one constant table, which grows at its end. */
final class TableImage {
  final @SymId int table;

  private final Compilation comp;
  private final int pointerBytes;
  private long end;

  TableImage(Compilation comp, @SymId int table) {
    this.comp = comp;
    this.table = table;
    pointerBytes = comp.options.target().pointerBytes();
  }

  /** The offset of new room, which is zero and aligned for an address. */
  long append(long bytes) {
    long offset = end;
    end = Layout.roundUp(end + bytes, pointerBytes);
    return offset;
  }

  /** The offset of a new copy of a constant, which takes {@code bytes}. */
  long append(@ConstId int value, long bytes) {
    long offset = append(bytes);
    put(offset, value);
    return offset;
  }

  void putNumber(long offset, RuntimeType field, long value) {
    if (value != 0) {
      int type =
          switch (field) {
            case I8 -> comp.types.integer(1);
            case I32 -> comp.types.integer(4);
            case SIZE -> comp.types.index;
            default -> throw new IllegalArgumentException("no table holds " + field);
          };
      put(offset, comp.constants.integer(type, value));
    }
  }

  void putAddress(long offset, @SymId int target, long within) {
    put(offset, comp.consts.newAddress(comp.types.address, target, within));
  }

  private void put(long offset, @ConstId int value) {
    comp.syms.setInitial(table, comp.initials.create(comp.syms.initial(table), offset, value, 1));
  }

  void finish() {
    comp.syms.setForm(table, ArrayForm.EXPLICIT);
    comp.syms.setShape(table, comp.shapes.ofConstantExtents(end / pointerBytes));
  }
}
