package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.calls.ActualArgument;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymSet;

/** Finds type-bound procedures, and refers to them. */
public final class BindingResolution extends ExpressionCheck {

  BindingResolution(CheckExpressions exprs) {
    super(exprs);
  }

  /**
   * The binding or generic binding of a name in a data type, or NONE. One that this scope may not
   * use is given only if there is no other.
   */
  @SymId
  int find(Scope scope, @DtypeId int type, String name) {
    if (!types.isDerived(type)) {
      return NONE;
    }
    SymList named = generics(comp.dtypes.derivedSym(type), name);
    for (int binding : syms.bindings(comp.dtypes.derivedSym(type))) {
      if (syms.name(binding).equals(name)) {
        named.add(binding);
      }
    }
    int found = NONE;
    for (int binding : named.toArray()) {
      if (found == NONE || isAccessible(scope, binding)) {
        found = binding;
      }
    }
    return found;
  }

  /** The GENERIC statements of one name in a type and its ancestors. */
  private SymList generics(@SymId int type, String name) {
    SymList generics = new SymList();
    for (int level = type; level != NONE; level = types.parentOf(level)) {
      for (int generic : syms.generics(level)) {
        if (syms.name(generic).equals(name)) {
          generics.add(generic);
        }
      }
    }
    return generics;
  }

  /**
   * The bindings that a generic specification stands for in any data type, as it overrides them.
   */
  public @SymId int[] specifics(Scope scope, @DtypeId int type, String name) {
    SymSet specifics = new SymSet();
    if (types.isDerived(type)) {
      int declared = comp.dtypes.derivedSym(type);
      for (int generic : generics(declared, name).toArray()) {
        if (isAccessible(scope, generic)) {
          for (int binding : syms.members(generic)) {
            specifics.add(completed(scope, syms.bindingsAt(declared, (int) syms.offset(binding))));
          }
        }
      }
    }
    return specifics.toArray();
  }

  boolean isAccessible(Scope scope, @SymId int binding) {
    return !syms.has(binding, SymFlag.PRIVATE) || scope.liesIn(syms.owner(syms.owner(binding)));
  }

  /** A specification expression may come before the procedure's own declarations are checked. */
  private static @SymId int completed(Scope scope, @SymId int binding) {
    scope.complete(binding);
    return binding;
  }

  /** `object%name(arguments)`, for what {@link #find} has found. */
  @AstId
  int reference(
      Scope scope,
      @AstId int object,
      @SymId int found,
      List<ActualArgument> actuals,
      boolean isCall,
      @Position int position) {
    String name = syms.name(found);
    if (!isAccessible(scope, found)) {
      messages.privateBinding(position, name, syms.name(syms.owner(found)));
      return build.error();
    }
    if (syms.has(found, SymFact.ERRONEOUS) || exprs.arguments.anyFailed(actuals)) {
      return build.error();
    }
    int binding = found;
    if (comp.symbols.is(found, SymKind.GENERIC)) {
      @SymId int[] specifics = specifics(scope, ast.type(object), name);
      GenericResolution.ActualsFor given =
          specific -> withObject(specific, object, actuals, position);
      binding = exprs.generics.choose(specifics, given, isCall, position);
      if (binding == NONE) {
        exprs.generics.noSpecific(name, actuals, position);
        exprs.generics.listCandidates(specifics, given, isCall, position);
        return build.error();
      }
    }
    int callee = callee(object, completed(scope, binding), position);
    exprs.associationRules.checkNoPass(object, binding, position);
    return exprs.references.specific(
        scope, callee, withObject(binding, object, actuals, position), isCall, position);
  }

  /** What a CALL names: the procedure itself, unless the object's dynamic type may override it. */
  public @AstId int callee(@AstId int object, @SymId int binding, @Position int position) {
    if (syms.has(binding, SymFact.ERRONEOUS)) {
      return build.error();
    }
    if (types.isPolymorphic(ast.type(object)) && !syms.has(binding, SymFlag.NON_OVERRIDABLE)) {
      // Holding an operand twice would double the size of the tree with each operator in a chain.
      return build.finish(
          ast.newBindingRef(NONE, NONE, ast.isLvalue(object) ? object : NONE, binding));
    }
    if (syms.has(binding, SymFlag.ABSTRACT)) {
      messages.deferredReferenced(position, syms.name(binding));
      return build.error();
    }
    return exprs.names.reference(syms.model(binding));
  }

  /** The arguments for a binding or procedure component, with its passed object if it takes one. */
  List<ActualArgument> withObject(
      @SymId int procedure,
      @AstId int object,
      List<ActualArgument> actuals,
      @Position int position) {
    int place = syms.passed(procedure) - 1;
    int described = comp.symbols.interfaceOf(procedure);
    if (place < 0 || described == NONE) {
      return actuals;
    }
    List<ActualArgument> all = new ArrayList<>(actuals);
    if (place == 0 || (place <= actuals.size() && actuals.get(place - 1).keyword().isEmpty())) {
      all.add(place, ActualArgument.positional(object, position));
    } else {
      all.add(new ActualArgument(syms.name(syms.membersAt(described, place)), object, position));
    }
    return all;
  }
}
