package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Collection;
import org.jflang.flang1.modfile.ModuleExports;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynModuleNature;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;

/** Rebuilds the scopes of modules, private names too, from their files. */
final class AncestorScopes extends DeclarationCheck {

  AncestorScopes(DeclarationContext context) {
    super(context);
  }

  /** A submodule's name, and its file's, is unique only together with its module's. */
  String nameOf(@SynId int unit, @SynId int submodule) {
    return context.text(syn.unitParentsAt(unit, 0)) + "-" + context.text(submodule);
  }

  /** The scope of a submodule, which has its ancestors for hosts. */
  Scope submoduleScope(@SynId int unit, @SymId int submodule) {
    Scope parent = parentScope(unit);
    for (Scope ancestor = parent; ancestor != null; ancestor = ancestor.host()) {
      if (ancestor.used().givesFloatFlags(syms)) {
        comp.unitsWithFloatFlags.add(submodule);
      }
    }
    return parent.child(submodule);
  }

  private Scope parentScope(@SynId int unit) {
    int written = syn.unitParentsAt(unit, syn.unitParentsCount(unit) - 1);
    int position = syn.position(written);
    String parent = syn.unitParentsCount(unit) == 1 ? context.text(written) : nameOf(unit, written);
    return scopeOf(parent, position);
  }

  Scope scopeOf(String module, @Position int position) {
    @SymId int[] lineage = load(module, position).find(ModuleExports.PRIVATE_MARK);
    if (lineage.length == 0) {
      lineage = new @SymId int[] {symbolOf(module, position)};
    }
    Scope scope = null;
    for (int ancestor : lineage) {
      scope = scope == null ? new Scope(comp, ancestor) : scope.child(ancestor);
      String name = syms.name(ancestor);
      scope.used().addAll(name, withPrivateNames(load(name, position)));
    }
    return scope;
  }

  /** The file of a module that declares no MODULE procedure names it only as an owner. */
  private @SymId int symbolOf(String module, @Position int position) {
    ModuleExports exports = load(module, position);
    for (String name : exports.names()) {
      for (int entity : exports.find(name)) {
        int owner = syms.owner(entity);
        if (syms.name(owner).equals(module)) {
          return owner;
        }
      }
    }
    return comp.symbols.create(module, SymKind.MODULE, NONE, position);
  }

  private ModuleExports load(String name, @Position int position) {
    return context.moduleFiles.load(name, SynModuleNature.NON_INTRINSIC, position);
  }

  private static ModuleExports withPrivateNames(ModuleExports module) {
    return new ModuleExports() {
      @Override
      public @SymId int[] find(String name) {
        @SymId int[] found = module.find(name);
        return found.length > 0 ? found : module.find(PRIVATE_MARK + name);
      }

      @Override
      public Collection<String> names() {
        return module.names();
      }
    };
  }
}
