package org.jflang.flang1.modfile;

import java.util.Set;
import org.jflang.flang1.fold.ConstantConversions;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.options.DefaultKinds;

/** What sets the standard's modules apart. Their files are made from runtime/modules. */
public final class IntrinsicModules {
  private static final Set<String> NAMES =
      Set.of(
          "iso_fortran_env",
          "iso_c_binding",
          "ieee_exceptions",
          "ieee_arithmetic",
          "ieee_features");

  private IntrinsicModules() {}

  public static boolean includes(String name) {
    return NAMES.contains(name);
  }

  /** Their integer constants are of default kind, whichever that is, so one file serves all. */
  static void adaptToDefaultKinds(Compilation comp, @SymId int sym) {
    Sym syms = comp.syms;
    int stored = comp.types.integer(DefaultKinds.STANDARD.integer());
    int wanted = comp.types.defaultInteger;
    if (wanted == stored || !comp.symbols.is(sym, SymKind.CONSTANT) || syms.type(sym) != stored) {
      return;
    }
    syms.setType(sym, wanted);
    syms.setValue(
        sym,
        syms.name(sym).equals("numeric_storage_size")
            ? comp.constants.integer(wanted, comp.layout.elementBytes(wanted) * Byte.SIZE)
            : new ConstantConversions(comp).convert(syms.value(sym), wanted));
  }
}
