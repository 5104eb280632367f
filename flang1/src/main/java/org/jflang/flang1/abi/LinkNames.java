package org.jflang.flang1.abi;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.StorageObjects;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.options.Switch;

/** The names under which the linker sees procedures and storage. */
public final class LinkNames {
  private static final Pattern IN_MODULE = Pattern.compile("_JF([0-9]{1,4})([a-z_$].*)");
  private static final String MAIN_PROGRAM = "MAIN_";
  private static final String BLANK_COMMON = "_BLNK__";

  private final Compilation comp;
  private final Sym syms;
  private final StorageObjects objects;

  public LinkNames(Compilation comp, StorageObjects objects) {
    this.comp = comp;
    this.objects = objects;
    syms = comp.syms;
  }

  /** The module whose entity has a link name; empty if the name is of another kind. */
  public static String moduleOf(String linkName) {
    Matcher parts = IN_MODULE.matcher(linkName);
    int length = parts.matches() ? Integer.parseInt(parts.group(1)) : 0;
    return length > 0 && length < parts.group(2).length()
        ? parts.group(2).substring(0, length)
        : "";
  }

  /** Whether a link name has a form that these rules give, and C libraries do not use. */
  public static boolean isMangled(String linkName) {
    return linkName.startsWith("_JF") || linkName.endsWith("_");
  }

  /** The name of a main program, a BLOCK DATA, or a procedure that is not internal. */
  public String ofProcedure(@SymId int procedure) {
    if (comp.symbols.is(procedure, SymKind.PROGRAM)) {
      return MAIN_PROGRAM;
    }
    if (definesSeparate(procedure)) {
      return ofProcedure(syms.container(procedure));
    }
    if (!syms.linkName(procedure).isEmpty()) {
      return syms.linkName(procedure);
    }
    int module = objects.host(procedure);
    return module == NONE ? external(syms.name(procedure)) : inModule(module, syms.name(procedure));
  }

  private boolean definesSeparate(@SymId int procedure) {
    return syms.has(procedure, SymFlag.SEPARATE) && syms.container(procedure) != NONE;
  }

  /** The name of a COMMON block, or of a module's variable or EQUIVALENCE group. */
  public String ofStorage(@SymId int root) {
    if (!syms.linkName(root).isEmpty()) {
      return syms.linkName(root);
    }
    if (comp.symbols.is(root, SymKind.COMMON)) {
      return syms.name(root).isEmpty() ? BLANK_COMMON : external(syms.name(root));
    }
    return inModule(syms.owner(root), sourceName(root));
  }

  /** What Classic Flang calls a module procedure; empty if that name is not wanted. */
  public String classicAlias(@SymId int procedure) {
    int module = objects.host(definesSeparate(procedure) ? syms.container(procedure) : procedure);
    boolean wanted =
        comp.options.has(Switch.CLASSIC_MODULE_ALIASES)
            && comp.symbols.is(module, SymKind.MODULE)
            && !syms.name(module).contains("-")
            && !syms.has(procedure, SymFlag.BIND_C);
    return wanted ? external(syms.name(module) + "_" + syms.name(procedure)) : "";
  }

  /** The name of an internal procedure or a variant, which only profilers and debuggers see. */
  public String ofLocalProcedure(@SymId int procedure) {
    int original = objects.original(procedure);
    String name = objects.isInternal(original) ? ofInternal(original) : ofProcedure(original);
    return original == procedure ? name : name + ".variant";
  }

  private String ofInternal(@SymId int procedure) {
    int host = objects.host(procedure);
    String outer =
        objects.host(host) == NONE
            ? "_JF" + counted(syms.name(host))
            : inModule(objects.host(host), syms.name(host));
    return outer + counted(syms.name(procedure));
  }

  /** The name of a procedure's static variable. */
  public String ofLocal(@SymId int root) {
    return syms.name(comp.symbols.unitOf(root)) + "." + sourceName(root);
  }

  /** An EQUIVALENCE group goes by the name of its first member. */
  public String sourceName(@SymId int root) {
    return syms.name(comp.symbols.is(root, SymKind.EQUIVALENCE) ? syms.membersAt(root, 0) : root);
  }

  private String inModule(@SymId int module, String name) {
    String qualifier = syms.name(module).replace('-', '.'); // A submodule is module-name.
    return "_JF" + counted(qualifier) + counted(name);
  }

  private static String counted(String name) {
    return name.isEmpty() ? "" : name.length() + name;
  }

  private String external(String name) {
    String plain = name.replace('$', '_');
    if (!comp.options.has(Switch.UNDERSCORE)) {
      return plain;
    }
    return plain + (comp.options.has(Switch.SECOND_UNDERSCORE) && plain.contains("_") ? "__" : "_");
  }
}
