package org.jflang.flang1.dump;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jflang.flang1.abi.LinkNames;
import org.jflang.flang1.abi.ParameterLists;
import org.jflang.flang1.analysis.Captures;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.StorageObjects;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ilm.IlmModule;

/** Says what each argument of a lowered procedure stands for, for {@code -fdump=abi}. */
final class ArgumentNames {
  private final TableReader tables;
  private final Compilation comp;
  private final Sym syms;
  private final StorageObjects objects;
  private final LinkNames linkNames;
  private final Set<String> lowered = new HashSet<>();
  private final Map<String, List<String>> names = new HashMap<>();

  private ArgumentNames(TableReader tables, IlmModule ilm) {
    this.tables = tables;
    comp = tables.comp;
    syms = comp.syms;
    objects = new StorageObjects(comp);
    linkNames = new LinkNames(comp, objects);
    for (int global : ilm.globals().rows()) {
      lowered.add(ilm.globals().name(global));
    }
  }

  /** By link name, for the wanted procedures that are defined here or have an interface. */
  static Map<String, List<String>> of(TableReader tables, IlmModule ilm) {
    ArgumentNames finder = new ArgumentNames(tables, ilm);
    for (int unit : tables.comp.units.toArray()) {
      finder.addDefinitions(unit);
    }
    finder.addCallees();
    return finder.names;
  }

  private void addDefinitions(@SymId int unit) {
    if (syms.first(unit) == NONE || comp.symbols.is(unit, SymKind.MODULE)) {
      for (int procedure : syms.contained(unit)) {
        addDefinitions(procedure);
      }
      return;
    }
    Captures captures = new Captures(comp, unit);
    for (int entry : new Body(comp, unit).entries()) {
      add(entry, linkNames.ofProcedure(entry), entry, new SymList().toArray());
    }
    for (int internal : syms.contained(unit)) {
      add(internal, linkNames.ofLocalProcedure(internal), internal, captures.of(internal));
    }
  }

  private void addCallees() {
    for (int sym : syms.rows()) {
      if (!comp.symbols.is(sym, SymKind.PROCEDURE) || !objects.isCode(sym)) {
        continue;
      }
      int described = comp.symbols.interfaceOf(sym);
      String linkName = linkNames.ofProcedure(sym);
      if (described != NONE && lowered.contains(linkName) && !names.containsKey(linkName)) {
        if (comp.conventions.parameters(described).length == 0) {
          new ParameterLists(comp, described).declare(described);
        }
        add(sym, linkName, described, new SymList().toArray());
      }
    }
  }

  private void add(
      @SymId int procedure, String linkName, @SymId int described, @SymId int[] captured) {
    if (!tables.isWanted(procedure)) {
      return;
    }
    List<String> arguments = new ArrayList<>();
    for (int parameter : comp.conventions.parameters(described)) {
      String name =
          syms.name(parameter).replaceFirst("_length\\$\\d+$", "'s length")
              + (parameter == syms.result(described) ? ", the result" : "");
      arguments.add(
          comp.conventions.byValue(parameter) ? name + ", by value" : describe(name, parameter));
    }
    for (int variable : captured) {
      arguments.add(describe(syms.name(variable) + ", of the host", variable));
    }
    names.put(linkName, arguments);
  }

  /** What travels by its address. */
  private String describe(String name, @SymId int parameter) {
    if (comp.symbols.isProcedure(parameter) || objects.isGroup(parameter)) {
      return name;
    }
    return switch (comp.layout.representation(parameter)) {
      case DIRECT -> name;
      case ADDRESS -> name + ", by the address of its address";
      case DESCRIPTOR -> name + ", by descriptor";
    };
  }
}
