package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** The generic names, operators and assignment that one scope declares or extends. */
final class CheckGenerics extends DeclarationCheck {
  private final Scope scope;
  private final DeclaredEntities entities;
  private final SynList moduleProcedures = new SynList();
  private final Map<String, Generic> byName = new LinkedHashMap<>();

  /** A generic, with the NAMEs of its specifics and how many of those have been completed. */
  private static final class Generic {
    final @SymId int sym;
    final SynList specificNames = new SynList();
    boolean hasMembers;
    int completed;

    Generic(@SymId int sym) {
      this.sym = sym;
    }
  }

  CheckGenerics(DeclarationContext context, Scope scope, DeclaredEntities entities) {
    super(context);
    this.scope = scope;
    this.entities = entities;
  }

  void add(@SynId int name, @SynId int[] specifics) {
    String text = context.text(name);
    Generic generic = byName.get(text);
    if (generic == null) {
      generic = new Generic(entities.declare(name, SymKind.GENERIC));
      byName.put(text, generic);
      completeOnDemand(generic);
    }
    generic.specificNames.addAll(specifics);
  }

  /** Notes the NAMEs of MODULE PROCEDURE statements. */
  void requireModuleProcedures(@SynId int[] names) {
    moduleProcedures.addAll(names);
  }

  private void completeOnDemand(Generic generic) {
    scope.completeOnDemand(generic.sym, () -> complete(generic));
  }

  /** A specific's declarations may use the generic, which then goes on with the other specifics. */
  private void complete(Generic generic) {
    if (!generic.hasMembers) {
      generic.hasMembers = true;
      syms.setMembers(generic.sym, specificsOf(generic));
    }
    while (generic.completed < generic.specificNames.size()) {
      int name = generic.specificNames.get(generic.completed++);
      completeOnDemand(generic);
      scope.lookupNonGeneric(context.text(name), syn.position(name));
    }
  }

  private @SymId int[] specificsOf(Generic generic) {
    SymSet specifics = new SymSet();
    for (int name : generic.specificNames.toArray()) {
      String text = context.text(name);
      int position = syn.position(name);
      int specific = scope.peek(text, position);
      if (!syms.has(specific, SymFlag.EXPLICIT_INTERFACE)) {
        specific = scope.lookupNonGeneric(text, position);
      }
      if (!comp.symbols.is(specific, SymKind.PROCEDURE)
          || comp.symbols.interfaceOf(specific) == NONE) {
        context.procedureMessages.notASpecific(position, text, syms.name(generic.sym));
      } else if (!specifics.add(specific)) {
        context.procedureMessages.specificRepeated(position, text, syms.name(generic.sym));
      }
    }
    return specifics.toArray();
  }

  /** For when the dummies of every specific are known for what they are. */
  void check() {
    for (int name : moduleProcedures.toArray()) {
      int specific = scope.peek(context.text(name), syn.position(name));
      if (comp.symbols.is(specific, SymKind.PROCEDURE)
          && comp.symbols.interfaceOf(specific) != NONE
          && (syms.has(specific, SymFlag.EXTERNAL)
              || !comp.symbols.is(syms.owner(specific), SymKind.MODULE))) {
        context.constraints.conflict(
            syn.position(name),
            context.text(name),
            "no module procedure",
            "in a MODULE PROCEDURE statement");
      }
    }
    for (Generic generic : byName.values()) {
      scope.complete(generic.sym);
      for (int other : scope.entities(syms.name(generic.sym))) {
        SymKind kind = syms.kind(other);
        if (kind == SymKind.VARIABLE || kind == SymKind.CONSTANT) {
          context.redefined(generic.sym, syms.position(other));
        }
      }
      GenericRules rules = new GenericRules(context, generic.sym);
      for (int name : generic.specificNames.toArray()) {
        rules.noteListed(scope.peek(context.text(name), syn.position(name)), syn.position(name));
      }
      rules.check();
      for (int used : scope.used().find(syms.name(generic.sym))) {
        if (comp.symbols.is(used, SymKind.GENERIC)) {
          rules.checkAgainst(syms.members(used));
        }
      }
      checkBesideIntrinsic(generic.sym);
    }
  }

  private void checkBesideIntrinsic(@SymId int generic) {
    String name = syms.name(generic);
    if (!comp.symbols.is(scope.lookupLocal(name), SymKind.INTRINSIC)
        || syms.membersCount(generic) == 0) {
      return;
    }
    boolean isSubroutine =
        context.expressions.references.has(syms.membersAt(generic, 0), SymFlag.SUBROUTINE);
    if (!(isSubroutine
            ? context.intrinsics.isSubroutine(name)
            : context.intrinsics.isFunction(name))
        && !context.intrinsics.isModuleProcedure(name)) {
      context.constraints.conflict(
          syms.position(generic), name, "INTRINSIC", "a generic of both functions and subroutines");
    }
  }
}
