package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.calls.ActualArgument;
import org.jflang.flang1.calls.DummyArgument;
import org.jflang.flang1.calls.Match;
import org.jflang.flang1.calls.Matcher;
import org.jflang.flang1.intrinsics.CheckIntrinsics;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.options.Switch;

/** References to functions and subroutines. */
public final class CheckCalls extends ExpressionCheck {
  private final Matcher matcher;
  private int pureConstructs;

  CheckCalls(CheckExpressions exprs) {
    super(exprs);
    matcher = new Matcher(comp);
  }

  /** The CALL or INTRINSIC node for a CALL statement. */
  public @AstId int subroutine(Scope scope, @SynId int procedure, @SynId int[] arguments) {
    int position = syn.position(procedure);
    if (syn.is(procedure, SynKind.NAME)) {
      int sym = scope.lookup(syn.nameText(procedure), position);
      return named(scope, sym, procedure, arguments, true);
    }
    return exprs.designators.invoked(scope, procedure, arguments);
  }

  /** Checks a part of FORALL or DO CONCURRENT, which may only reference pure procedures. */
  public void inPureConstruct(Runnable part) {
    pureConstructs++;
    part.run();
    pureConstructs--;
  }

  /** A reference by a name, for which lookup has found a symbol or NONE. */
  @AstId
  int named(
      Scope scope, @SymId int found, @SynId int name, @SynId int[] arguments, boolean isCall) {
    String text = syn.nameText(name);
    int position = syn.position(name);
    List<ActualArgument> actuals =
        exprs.associationRules.argumentsOf(scope, found, text, arguments, isCall);
    int sym = found != NONE ? found : scope.lookup(text, position);
    if (exprs.names.isIntrinsic(sym, text, isCall)
        && exprs.intrinsics.claims(text, actuals, isCall, syms.type(sym) != NONE)) {
      if (sym != NONE && !isCall && syms.owner(sym) == scope.owner()) {
        syms.setKind(sym, SymKind.INTRINSIC);
      }
      return intrinsic(scope, text, NONE, actuals, isCall, position);
    }
    if (sym == NONE || syms.kind(sym) == SymKind.UNKNOWN) {
      sym = exprs.names.declareExternal(scope, sym, name);
    }
    if (syms.has(sym, SymFact.ERRONEOUS)) {
      return build.error();
    }
    SymKind kind = syms.kind(sym);
    if (kind == SymKind.PROCEDURE) {
      return specific(scope, exprs.names.reference(sym), actuals, isCall, position);
    } else if (kind == SymKind.INTRINSIC) {
      return intrinsic(scope, syms.name(sym), syms.type(sym), actuals, isCall, position);
    } else if (kind == SymKind.GENERIC) {
      return exprs.generics.named(scope, text, actuals, isCall, position);
    } else if (kind == SymKind.TYPE && !isCall) {
      return exprs.structures.check(scope, sym, actuals, position);
    } else if (kind == SymKind.STATEMENT_FUNCTION && !isCall) {
      return exprs.statementFunctions.reference(scope, sym, actuals, position);
    }
    return misused(sym, isCall, position);
  }

  /** A reference through a procedure pointer component. */
  @AstId
  int throughComponent(
      Scope scope,
      @AstId int callee,
      @SynId int[] arguments,
      boolean isCall,
      @Position int position) {
    int component = comp.symbols.whole(callee);
    if (!comp.symbols.isProcedure(component)) {
      return misused(component, isCall, position);
    }
    if (!exprs.coarrays.checkLocal(callee, "called", position)) {
      return build.error();
    }
    List<ActualArgument> actuals = exprs.arguments.check(scope, arguments, isCall);
    if (ast.is(callee, AstKind.MEMBER)) {
      scope.complete(component);
      actuals = exprs.bindings.withObject(component, ast.memberParent(callee), actuals, position);
    }
    return specific(scope, callee, actuals, isCall, position);
  }

  boolean needsPure(Scope scope) {
    return pureConstructs > 0 || syms.has(scope.procedure(), SymFlag.PURE);
  }

  /** A reference to an intrinsic procedure, whose name may have been given a type. */
  @AstId
  int intrinsic(
      Scope scope,
      String name,
      @DtypeId int declared,
      List<ActualArgument> actuals,
      boolean isCall,
      @Position int position) {
    if (exprs.conditionals.anyMayBeNil(actuals)) {
      return exprs.conditionals.distribute(
          actuals, chosen -> intrinsic(scope, name, declared, chosen, isCall, position));
    }
    if (name.equals("present")
        && actuals.size() == 1
        && syms.has(comp.symbols.whole(actuals.get(0).value()), SymFact.MAY_BE_ABSENT)) {
      return intrinsic("allocated", position, actuals.get(0).value());
    }
    if (isCall || name.equals("loc")) {
      actuals.forEach(actual -> exprs.advice.noteHandedOn(actual.value()));
    }
    int reference =
        exprs.intrinsics.reference(
            name,
            declared,
            name.equals("allocated") ? exprs.coarrays.onThisImage(actuals) : actuals,
            isCall,
            position);
    exprs.intrinsicArguments.check(scope, name, actuals, reference);
    if (!ast.is(reference, AstKind.INTRINSIC)) {
      return reference;
    }

    if (needsPure(scope) && !CheckIntrinsics.isPure(ast.intrinsicId(reference))) {
      messages.impureReference(position, name);
    } else if (isCall) {
      for (ActualArgument actual : exprs.intrinsics.definedBy(name, actuals)) {
        exprs.definability.checkValue(scope, actual.value(), actual.position());
        if (ast.shape(actual.value()) != NONE && exprs.hasVectorSubscript(actual.value())) {
          exprs.intrinsicArguments.refuseVector(name, actual);
        }
      }
    }
    return reference;
  }

  /** A reference that the compiler makes to an intrinsic function. */
  public @AstId int intrinsic(String name, @Position int position, @AstId int... arguments) {
    return exprs.intrinsics.reference(
        name, CheckArguments.positional(position, arguments), false, position);
  }

  /** A reference to the procedure that an IDENT or MEMBER names. */
  @AstId
  int specific(
      Scope scope,
      @AstId int callee,
      List<ActualArgument> actuals,
      boolean isCall,
      @Position int position) {
    if (exprs.failed(callee)) {
      return callee;
    }
    int procedure = comp.symbols.whole(callee);
    if (isCall ? isFunction(procedure) : has(procedure, SymFlag.SUBROUTINE)) {
      return misused(procedure, isCall, position);
    }
    if (syms.has(procedure, SymFlag.ABSTRACT) && !comp.symbols.is(procedure, SymKind.BINDING)) {
      messages.abstractReferenced(position, syms.name(procedure));
      return build.error();
    }
    exprs.associationRules.checkRecursion(scope, procedure, position);
    if (needsPure(scope) && !has(procedure, SymFlag.PURE)) {
      messages.impureReference(position, syms.name(procedure));
      comp.notes.declaration(procedure);
    } else {
      exprs.associationRules.checkSimple(scope, procedure, position);
    }
    actuals.forEach(actual -> exprs.advice.noteHandedOn(actual.value()));
    return exprs.conditionals.distribute(
        actuals,
        chosen ->
            comp.symbols.interfaceOf(procedure) == NONE
                ? withoutInterface(scope, callee, chosen, isCall, position)
                : withInterface(scope, callee, chosen, position));
  }

  private @AstId int withoutInterface(
      Scope scope,
      @AstId int callee,
      List<ActualArgument> actuals,
      boolean isCall,
      @Position int position) {
    int procedure = comp.symbols.whole(callee);
    syms.set(procedure, isCall ? SymFlag.SUBROUTINE : SymFlag.FUNCTION);
    exprs.advice.noteImplicitCall(procedure, position);
    if (!isCall && declaredType(procedure) == NONE) {
      scope.applyImplicitType(procedure, position);
    }
    AstList values = new AstList();
    for (ActualArgument actual : actuals) {
      values.add(exprs.arguments.withoutInterface(actual, syms.name(procedure)));
    }
    int type = isCall ? NONE : declaredType(procedure);
    exprs.externalCalls.add(procedure, actuals, type, position);
    return exprs.failed(values.toArray()) || type == types.error
        ? build.error()
        : build.call(type, NONE, callee, values.toArray());
  }

  private @AstId int withInterface(
      Scope scope, @AstId int callee, List<ActualArgument> actuals, @Position int position) {
    int procedure = comp.symbols.whole(callee);
    int described = comp.symbols.interfaceOf(procedure);
    Match match = match(procedure, actuals, Matcher.Mode.SPECIFIC, position);
    if (!match.succeeded() && comp.options.has(Switch.PERMISSIVE)) {
      List<ActualArgument> converted = exprs.arguments.withIntegerKinds(described, actuals);
      match = match(procedure, converted, Matcher.Mode.SPECIFIC, position);
    }
    if (!match.succeeded()) {
      match.report(comp.diagnostics, syms.name(procedure));
      if (!exprs.arguments.anyFailed(actuals)) {
        comp.notes.declaration(
            match.progress() > 0 ? syms.membersAt(described, match.progress() - 1) : described);
      }
      return build.error();
    }
    @AstId int[] values = match.values();
    int shape = match.elementalShape();
    for (int i = 0; i < values.length; i++) {
      int dummy = syms.membersAt(described, i);
      if (values[i] == NONE) {
        continue;
      }
      if (shape != NONE
          && ast.shape(values[i]) == NONE
          && DummyArgument.of(comp, dummy).isDefined()) {
        messages.scalarDefinedElementally(match.position(i), syms.name(dummy));
      }
      values[i] = exprs.arguments.forDummy(scope, dummy, values[i], match.position(i));
    }
    int result = syms.result(described);
    if (exprs.failed(values) || syms.type(result) == types.error) {
      return build.error();
    }
    return result == NONE || comp.symbols.isProcedure(result)
        ? build.call(NONE, shape, callee, values)
        : build.call(
            valueType(syms.type(result)),
            shape != NONE ? shape : resultShape(result),
            callee,
            values);
  }

  Match match(
      @SymId int procedure,
      List<ActualArgument> actuals,
      Matcher.Mode mode,
      @Position int position) {
    return matcher.match(
        DummyArgument.allOf(comp, procedure),
        actuals,
        has(procedure, SymFlag.ELEMENTAL),
        mode,
        position);
  }

  /** A type without any length expression, which would mean nothing outside its own scope. */
  public @DtypeId int valueType(@DtypeId int type) {
    return types.hasVariableLength(type) ? types.characterOfUnknownLength(types.kind(type)) : type;
  }

  private @ShdId int resultShape(@SymId int result) {
    return syms.form(result) == ArrayForm.DEFERRED
        ? comp.shapes.deferred(comp.symbols.rank(result))
        : comp.shapes.ofConstantExtents(comp.shapes.constantExtents(syms.shape(result)));
  }

  /** The result type of a procedure that has no explicit interface, or NONE. */
  private @DtypeId int declaredType(@SymId int procedure) {
    int described = procedure;
    while (syms.type(described) == NONE && syms.model(described) != NONE) {
      described = syms.model(described);
    }
    return syms.type(described);
  }

  boolean isFunction(@SymId int procedure) {
    return has(procedure, SymFlag.FUNCTION) || declaredType(procedure) != NONE;
  }

  /** Whether a procedure or its interface has a flag. */
  public boolean has(@SymId int procedure, SymFlag flag) {
    return syms.has(procedure, flag) || syms.has(comp.symbols.interfaceOf(procedure), flag);
  }

  private @AstId int misused(@SymId int sym, boolean isCall, @Position int position) {
    if (isCall) {
      messages.notASubroutine(position, syms.name(sym), exprs.names.describe(sym));
    } else {
      messages.notAFunction(position, syms.name(sym), exprs.names.describe(sym));
    }
    comp.notes.declaration(sym);
    return build.error();
  }
}
