package org.jflang.flang1.dump;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.arena.Schema;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.source.Location;

/** Symbols, common blocks and data types in Classic Flang's layouts. */
final class ClassicSymbols {
  /** Storage classes, in the order of their numbers. */
  private enum Storage {
    NONE,
    LOCAL,
    STATIC,
    DUMMY,
    CMBLK,
    EXTERN,
    BASED
  }

  /** A symbol class's number is its place here; the other kinds of symbol follow. */
  private static final List<String> CLASSES =
      List.of("unknown", "ident", "label", "type", "component", "constant", "variable", "array");

  private final TableReader tables;
  private final Compilation comp;
  private final Sym syms;
  private final StringBuilder out;

  ClassicSymbols(TableReader tables, StringBuilder out) {
    this.tables = tables;
    this.out = out;
    comp = tables.comp;
    syms = comp.syms;
  }

  /** A type as Classic names it: {@code real}, {@code integer*8}, {@code double precision}. */
  static String type(TableReader tables, @DtypeId int type) {
    Types types = tables.comp.types;
    if (type == NONE) {
      return "none";
    }
    String name = Unparser.lower(tables.comp.dtypes.kind(type));
    if (types.isCharacter(type) && types.kind(type) == 1 && !types.hasVariableLength(type)) {
      return name + "*" + types.constantLength(type);
    }
    if (!types.isNumeric(type) && !types.isLogical(type)) {
      return tables.unparser.type(type);
    }
    int kind = types.kind(type);
    if (kind == 8 && (types.isReal(type) || types.isComplex(type))) {
      return types.isReal(type) ? "double precision" : "double complex";
    }
    return kind == 4 ? name : name + "*" + (types.isComplex(type) ? 2 * kind : kind);
  }

  /** The dump {@code sym} and its kin. */
  void symbols(@SymId int[] symbols) {
    for (int sym : symbols) {
      Storage storage = storage(sym);
      int owner = syms.owner(sym);
      out.append("\n%-30s %s\n".formatted(tables.unparser.name(sym), typeAndBounds(sym)));
      out.append(
          "sptr:%d  dtype:%d  sc:%d=%s  stype:%d=%s\n"
              .formatted(
                  sym,
                  syms.type(sym),
                  storage.ordinal(),
                  storage,
                  classNumber(sym),
                  symbolClass(sym)));
      out.append(
          "enclfunc:%s  hashlk:0  scope:%s  symlk:1=NOSYM\n"
              .formatted(comp.symbols.is(owner, SymKind.BLOCK) ? link(owner) : "0", link(owner)));
      details(sym, ":");
    }
  }

  /** The dump {@code oldsym}, and {@code -q 5 1}. */
  void oldSymbols(@SymId int[] symbols) {
    for (int sym : symbols) {
      out.append(
          "\n%-40s %s %s\nsptr: %d  hashlk: 0   nmptr: 0  dtype: %d  scope: %d  sc: %s\n"
              .formatted(
                  tables.unparser.name(sym),
                  typeAndBounds(sym),
                  symbolClass(sym),
                  sym,
                  syms.type(sym),
                  syms.owner(sym),
                  storage(sym)));
      details(sym, ": ");
    }
  }

  void commons(@SymId int[] symbols) {
    for (int sym : symbols) {
      if (comp.symbols.is(sym, SymKind.COMMON)) {
        out.append(
            "\ncommon /%s/  sptr:%d  size:%d\n".formatted(syms.name(sym), sym, syms.bytes(sym)));
        for (int member : syms.members(sym)) {
          out.append(
              "  address:%-8d %s  %s\n"
                  .formatted(syms.offset(member), link(member), typeAndBounds(member)));
        }
      }
    }
  }

  void types() {
    out.append("\nDatatypes\n");
    for (int type : comp.dtypes.rows()) {
      out.append("dtype:%-5d %s\n".formatted(type, type(tables, type)));
    }
  }

  /** The remaining numbers and links, and then the flags that are set. */
  private void details(@SymId int sym, String separator) {
    StringJoiner line = new StringJoiner("  ", "", "\n").setEmptyValue("");
    StringJoiner flags = new StringJoiner("  ", "", "\n").setEmptyValue("");
    for (RowSnapshot.Cell cell : RowSnapshot.of(syms, sym, "", Location.NONE).cells()) {
      String name = cell.field().name();
      if (cell.field().type() == Schema.Type.FLAGS) {
        cell.words().forEach(flag -> flags.add(flag.toLowerCase(Locale.ROOT)));
      } else if (!List.of("name", "owner", "kind", "type").contains(name)) {
        line.add(name + separator + TextFormat.value(cell));
      }
    }
    out.append(line).append(flags);
  }

  private String link(@SymId int sym) {
    return sym == NONE ? "0" : sym + "=" + tables.unparser.name(sym);
  }

  private String typeAndBounds(@SymId int sym) {
    int shape = syms.shape(sym);
    return type(tables, syms.type(sym)) + (shape == NONE ? "" : " " + tables.unparser.shape(shape));
  }

  private String symbolClass(@SymId int sym) {
    boolean isArray = comp.symbols.is(sym, SymKind.VARIABLE) && syms.shape(sym) != NONE;
    return isArray ? "array" : Unparser.lower(syms.kind(sym));
  }

  private int classNumber(@SymId int sym) {
    int number = CLASSES.indexOf(symbolClass(sym));
    return number >= 0 ? number : CLASSES.size() + syms.kind(sym).ordinal();
  }

  private Storage storage(@SymId int sym) {
    if (syms.has(sym, SymFlag.DUMMY)) {
      return Storage.DUMMY;
    } else if (comp.symbols.is(sym, SymKind.PROCEDURE)) {
      return Storage.EXTERN;
    } else if (!comp.symbols.is(sym, SymKind.VARIABLE)) {
      return Storage.NONE;
    } else if (comp.symbols.isPointerOrAllocatable(sym) || syms.has(sym, SymFlag.CRAY_POINTEE)) {
      return Storage.BASED;
    } else if (comp.symbols.is(syms.container(sym), SymKind.COMMON)) {
      return Storage.CMBLK;
    }
    boolean saved = syms.has(sym, SymFlag.SAVE) || comp.symbols.is(syms.owner(sym), SymKind.MODULE);
    return saved ? Storage.STATIC : Storage.LOCAL;
  }
}
