package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Imports;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmScopeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ids.SymToScope;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmScopeKind;
import org.jflang.shared.options.Switch;
import org.jflang.shared.source.Location;

/** Fills ILM's tables of scopes and imports. Without {@code -g} it does nothing. */
final class DebugTables {
  private record Module(@IlmScopeId int scope) {}

  private final ModuleContext module;
  private final Compilation comp;
  private final Sym syms;
  private final IlmModule ilm;
  private final boolean enabled;
  private final DebugTypeTable types;
  private final DebugVariables variables;
  private final SymToScope scopes = new SymToScope();

  /** Those of the procedure that was lowered last, which its variants describe anew. */
  private final SymList blocks = new SymList();

  private final Map<String, Module> modules = new HashMap<>();
  private final SymMap<SymList> constants = new SymMap<>();

  DebugTables(ModuleContext module, Globals globals) {
    this.module = module;
    comp = module.comp;
    syms = comp.syms;
    ilm = module.ilm;
    enabled = comp.options.has(Switch.DEBUG) || comp.options.has(Switch.LOCATIONS);
    types = new DebugTypeTable(comp, ilm);
    variables = new DebugVariables(module, globals, types);
    if (enabled) {
      groupConstantsByOwner();
    }
  }

  private void groupConstantsByOwner() {
    for (int sym : syms.rows()) {
      if (comp.symbols.is(sym, SymKind.CONSTANT) && syms.owner(sym) != NONE) {
        if (!constants.containsKey(syms.owner(sym))) {
          constants.put(syms.owner(sym), new SymList());
        }
        constants.get(syms.owner(sym)).add(sym);
      }
    }
  }

  void describeModule(@SymId int unit) {
    if (!enabled) {
      return;
    }
    Location at = comp.files.locate(syms.position(unit));
    int scope = ilm.scopes().newModule(syms.name(unit), at.line(), module.file(at), NONE);
    scopes.put(unit, scope);
    modules.put(syms.name(unit), new Module(scope));
    int dash = syms.name(unit).indexOf('-'); // A submodule is module-name.
    if (dash >= 0) {
      ilm.imports().create(scope, moduleNamed(syms.name(unit).substring(0, dash)), NONE);
    }
    for (int local : syms.locals(unit)) {
      if (variables.isShown(local) && comp.layout.isStatic(local)) {
        variables.describeStatic(local, scope);
      }
    }
    describeConstantsAndImports(unit, scope);
  }

  /** An internal procedure lies in its host's scope, where debuggers find the host's variables. */
  void describeProcedure(@IlmGlobalId int global, @SymId int procedure) {
    if (!enabled) {
      return;
    }
    Location at = comp.files.locate(syms.position(procedure));
    String name = syms.name(procedure).isEmpty() ? "MAIN" : syms.name(procedure);
    int parent = scopes.get(module.objects.host(procedure));
    int scope = ilm.scopes().newRoutine(name, at.line(), module.file(at), parent);
    if (comp.conventions.returned(procedure) != NONE) {
      ilm.scopes().setRoutineResult(scope, types.of(comp.conventions.returned(procedure)));
    }
    // gdb does not look from an internal procedure into its host's module unless told to.
    int outer = parent;
    while (outer != NONE && !ilm.scopes().is(outer, IlmScopeKind.MODULE)) {
      outer = ilm.scopes().parent(outer);
    }
    if (outer != parent && outer != NONE) {
      ilm.imports().create(scope, outer, NONE);
    }
    ilm.globals().setProcedureScope(global, scope);
  }

  /** Describes what a procedure declares, and the variables that it captures from its host. */
  void describeVariables(Frame frame, @SymId int body) {
    if (!enabled) {
      return;
    }
    int procedure = module.objects.original(body);
    while (!blocks.isEmpty()) {
      scopes.remove(blocks.removeLast());
    }
    int scope = ilm.globals().procedureScope(frame.global);
    scopes.put(procedure, scope);
    SymSet described = new SymSet();
    int position = 0;
    for (int dummy : syms.members(procedure)) {
      position++;
      if (described.add(dummy)) {
        variables.describe(frame, procedure, dummy, scope, position);
      }
    }
    SymList others = new SymList();
    others.addAll(syms.locals(procedure));
    if (syms.result(procedure) != NONE) {
      others.add(syms.result(procedure));
    }
    if (module.objects.isInternal(procedure)) {
      others.addAll(captured(frame, procedure));
    }
    for (int variable : others.toArray()) {
      if (described.add(variable)) {
        variables.describe(frame, procedure, variable, scope, 0);
      }
    }
    describeConstantsAndImports(procedure, scope);
  }

  private @SymId int[] captured(Frame frame, @SymId int internal) {
    Set<String> hidden = new HashSet<>();
    for (int local : syms.locals(internal)) {
      hidden.add(syms.name(local));
    }
    SymList visible = new SymList();
    for (int variable : syms.locals(module.objects.host(internal))) {
      if (!hidden.contains(syms.name(variable)) && frame.holds(variable)) {
        visible.add(variable);
      }
    }
    return visible.toArray();
  }

  /** Puts the operations that follow into a construct's scope or, for NONE, the procedure's. */
  void enterBlock(Frame frame, @SymId int procedure, @SymId int block) {
    if (!enabled) {
      return;
    }
    SymList unseen = new SymList();
    int known = block;
    for (; isBlockOf(procedure, known) && !scopes.containsKey(known); known = syms.owner(known)) {
      unseen.add(known);
    }
    int scope = scopes.get(isBlockOf(procedure, known) ? known : procedure);
    frame.code.enterScope(scope);
    while (!unseen.isEmpty()) {
      scope = describeBlock(frame, procedure, unseen.removeLast(), scope);
    }
  }

  private boolean isBlockOf(@SymId int procedure, @SymId int sym) {
    return comp.symbols.is(sym, SymKind.BLOCK) && comp.symbols.unitOf(sym) == procedure;
  }

  private @IlmScopeId int describeBlock(
      Frame frame, @SymId int procedure, @SymId int block, @IlmScopeId int parent) {
    Location at = comp.files.locate(syms.position(block));
    int scope = ilm.scopes().newBlock("", at.line(), module.file(at), parent);
    scopes.put(block, scope);
    blocks.add(block);
    frame.code.enterScope(scope);
    for (int local : syms.locals(block)) {
      variables.describe(frame, procedure, local, scope, 0);
    }
    // LLVM has no place for these in a block.
    describeConstantsAndImports(block, scopes.get(procedure));
    return scope;
  }

  private void describeConstantsAndImports(@SymId int owner, @IlmScopeId int scope) {
    if (constants.containsKey(owner)) {
      for (int constant : constants.get(owner).toArray()) {
        variables.describeConstant(syms.name(constant), constant, scope);
      }
    }
    Imports imports = comp.imports.get(owner);
    if (imports == null) {
      return;
    }
    for (String name : imports.wholeModules()) {
      ilm.imports().create(scope, moduleNamed(name), NONE);
    }
    imports
        .named()
        .forEach(
            (name, entities) -> {
              if (entities.length == 1) {
                describeImport(scope, name, entities[0]);
              }
            });
  }

  /** A constant is described anew, since an intrinsic module has no object file. */
  private void describeImport(@IlmScopeId int scope, String name, @SymId int entity) {
    if (comp.symbols.is(entity, SymKind.CONSTANT)) {
      variables.describeConstant(name, entity, scope);
    } else if (variables.isShown(entity) && comp.layout.isStatic(entity)) {
      // gdb 13 follows no import that renames, or that leads into a COMMON block.
      if (!name.equals(syms.name(entity))
          || comp.symbols.is(syms.container(entity), SymKind.COMMON)) {
        variables.describeAlias(name, entity, scope);
      } else {
        int owner = moduleNamed(syms.name(syms.owner(entity)));
        ilm.imports().create(scope, NONE, variables.inModule(entity, owner));
      }
    }
  }

  private @IlmScopeId int moduleNamed(String name) {
    return modules
        .computeIfAbsent(name, unused -> new Module(ilm.scopes().newModule(name, 0, NONE, NONE)))
        .scope();
  }

  void finish() {
    types.finish();
  }
}
