package org.jflang.flang1.modfile;

import java.util.Collection;
import java.util.List;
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

  private static final List<String> UNSIGNED_PREFIXES = List.of("uint", "unsigned", "c_u");

  /** Fortran 2023 has added these, which older programs often define for themselves. */
  private static final Set<String> LATE_NAMES =
      Set.of(
          "c_f_strpointer",
          "f_c_string",
          "logical8",
          "logical16",
          "logical32",
          "logical64",
          "real16",
          "notify_type");

  private IntrinsicModules() {}

  /** Whether an entity gives way to a program's own of the same name. */
  public static boolean yields(Sym syms, @SymId int entity) {
    return LATE_NAMES.contains(syms.name(entity)) && includes(syms.name(syms.owner(entity)));
  }

  /** A module less the kinds of UNSIGNED, whose names standard programs are free to use. */
  static ModuleExports withoutUnsigned(ModuleExports all) {
    return new ModuleExports() {
      @Override
      public @SymId int[] find(String name) {
        return isOfUnsigned(name) ? new @SymId int[0] : all.find(name);
      }

      @Override
      public Collection<String> names() {
        return all.names().stream().filter(name -> !isOfUnsigned(name)).toList();
      }
    };
  }

  private static boolean isOfUnsigned(String name) {
    return UNSIGNED_PREFIXES.stream().anyMatch(name::startsWith);
  }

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
