package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashSet;
import java.util.Set;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmScopeId;
import org.jflang.shared.ids.IlmVariableId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ids.SymToScope;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.options.Switch;
import org.jflang.shared.source.Location;

/** Fills ILM's tables of scopes and variables. Without {@code -g} it does nothing. */
final class DebugTables {
  private final ModuleContext module;
  private final Compilation comp;
  private final Sym syms;
  private final IlmModule ilm;
  private final boolean enabled;
  private final DebugTypeTable types;
  private final SymToScope modules = new SymToScope();

  DebugTables(ModuleContext module) {
    this.module = module;
    comp = module.comp;
    syms = comp.syms;
    ilm = module.ilm;
    enabled = comp.options.has(Switch.DEBUG);
    types = new DebugTypeTable(comp, ilm);
  }

  void describeModule(@SymId int unit) {
    if (!enabled) {
      return;
    }
    Location at = comp.files.locate(syms.position(unit));
    modules.put(unit, ilm.scopes().newModule(syms.name(unit), at.line(), module.file(at), NONE));
    for (int local : syms.locals(unit)) {
      if (comp.symbols.is(local, SymKind.VARIABLE) && comp.layout.isStatic(local)) {
        describeStatic(local, modules.get(unit));
      }
    }
  }

  void describeProcedure(@IlmGlobalId int global, @SymId int procedure) {
    if (!enabled) {
      return;
    }
    Location at = comp.files.locate(syms.position(procedure));
    String name = syms.name(procedure).isEmpty() ? "MAIN" : syms.name(procedure);
    int parent = modules.get(module.objects.host(procedure));
    int scope = ilm.scopes().newRoutine(name, at.line(), module.file(at), parent);
    if (syms.returned(procedure) != NONE) {
      ilm.scopes().setRoutineResult(scope, types.of(syms.returned(procedure), bound -> NONE));
    }
    ilm.globals().setProcedureScope(global, scope);
  }

  /**
   * Describes a procedure's dummies and locals, and those variables of its host that it can reach.
   */
  void describeVariables(Frame frame, @SymId int procedure) {
    if (!enabled) {
      return;
    }
    SymSet described = new SymSet();
    int position = 0;
    for (int dummy : syms.members(procedure)) {
      position++;
      if (described.add(dummy)) {
        describe(frame, procedure, dummy, position);
      }
    }
    SymList others = new SymList();
    others.addAll(syms.locals(procedure));
    if (syms.result(procedure) != NONE) {
      others.add(syms.result(procedure));
    }
    if (module.objects.isInternal(procedure)) {
      others.addAll(visibleInHost(frame, procedure));
    }
    for (int variable : others.toArray()) {
      if (described.add(variable)) {
        describe(frame, procedure, variable, 0);
      }
    }
  }

  private @SymId int[] visibleInHost(Frame frame, @SymId int internal) {
    Set<String> hidden = new HashSet<>();
    for (int local : syms.locals(internal)) {
      hidden.add(syms.name(local));
    }
    SymList visible = new SymList();
    for (int variable : syms.locals(module.objects.host(internal))) {
      if (!hidden.contains(syms.name(variable))
          && (frame.holds(variable) || comp.layout.isStatic(variable))) {
        visible.add(variable);
      }
    }
    return visible.toArray();
  }

  void finish() {
    types.finish();
  }

  private void describe(Frame frame, @SymId int procedure, @SymId int variable, int argument) {
    if (!comp.symbols.is(variable, SymKind.VARIABLE)
        || syms.has(variable, SymFlag.GENERATED)
        || syms.has(variable, SymFlag.CRAY_POINTEE)) {
      return;
    }
    int scope = ilm.globals().procedureScope(frame.global);
    if (comp.layout.isStatic(variable)) {
      describeStatic(variable, scope);
    } else if (frame.holds(variable) || comp.layout.storageBytes(variable) >= 0) {
      Location at = comp.files.locate(syms.position(variable));
      int type = types.of(variable, bound -> holderOf(frame, procedure, bound));
      int row =
          ilm.variables()
              .create(
                  syms.name(variable), type, scope, at.line(), module.file(at), argument, NONE, 0);
      frame.code.declare(row, frame.address(variable));
    }
  }

  /** The variable in which a bound or a length was saved, if this procedure can reach it. */
  private @IlmVariableId int holderOf(Frame frame, @SymId int procedure, @AstId int bound) {
    Ast ast = comp.ast;
    if (!ast.is(bound, AstKind.IDENT)) {
      return NONE;
    }
    int holder = ast.identSym(bound);
    if (comp.symbols.unitOf(holder) != procedure && !frame.holds(holder)) {
      return NONE;
    }
    int scope = ilm.globals().procedureScope(frame.global);
    int row =
        ilm.variables().create("", types.of(holder, unused -> NONE), scope, 0, NONE, 0, NONE, 0);
    frame.code.declare(row, frame.address(holder));
    return row;
  }

  private void describeStatic(@SymId int variable, @IlmScopeId int owner) {
    int root = module.objects.root(variable);
    int storage = module.globals.storage(root);
    int scope = owner;
    if (comp.symbols.is(root, SymKind.COMMON)) {
      Location at = comp.files.locate(syms.position(root));
      String name = syms.name(root).isEmpty() ? "_BLNK__" : syms.name(root);
      scope = ilm.scopes().newCommon(name, at.line(), module.file(at), owner, storage);
    }
    Location at = comp.files.locate(syms.position(variable));
    ilm.variables()
        .create(
            syms.name(variable),
            types.of(variable, bound -> NONE),
            scope,
            at.line(),
            module.file(at),
            0,
            storage,
            module.objects.offset(variable));
  }
}
