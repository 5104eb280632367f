package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.calls.ActualArgument;
import org.jflang.flang1.calls.Match;
import org.jflang.flang1.calls.Matcher;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Association;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SynId;

/** Statement functions: telling them from assignments, defining them and referring to them. */
public final class CheckStatementFunctions extends ExpressionCheck {

  CheckStatementFunctions(CheckExpressions exprs) {
    super(exprs);
  }

  /** Whether a statement that comes before any executable one defines a statement function. */
  public boolean isDefinition(Scope scope, @SynId int statement) {
    if (syn.is(statement, SynKind.LABELED)) {
      return isDefinition(scope, syn.labeledStatement(statement));
    }
    if (!syn.is(statement, SynKind.ASSIGNMENT)) {
      return false;
    }
    int heading = syn.assignmentTarget(statement);
    if (!syn.is(heading, SynKind.APPLY) || !syn.is(syn.applyBase(heading), SynKind.NAME)) {
      return false;
    }
    for (int dummy : syn.applyArguments(heading)) {
      if (!syn.is(dummy, SynKind.NAME)) {
        return false;
      }
    }
    String name = syn.nameText(syn.applyBase(heading));
    int sym = scope.lookup(name, syn.position(heading));
    if (sym == NONE) {
      return true;
    }
    if (scope.entities(name).length > 0) {
      return syms.kind(sym) == SymKind.UNKNOWN && !syms.has(sym, SymFlag.DUMMY);
    }
    // It hides the host's entity, unless that could be the target of an assignment.
    return comp.symbols.rank(sym) == 0
        && syms.kind(sym) != SymKind.GENERIC
        && !syms.has(syms.result(comp.symbols.interfaceOf(sym)), SymFlag.POINTER);
  }

  /** Whether statement functions may still follow a statement that is not one. */
  public boolean mayPrecede(@SynId int statement) {
    return syn.is(statement, SynKind.LABELED)
        ? mayPrecede(syn.labeledStatement(statement))
        : syn.isSpecification(statement)
            && (!syn.is(statement, SynKind.OPENMP)
                || syn.openmpDirective(statement).association() == Association.ANYWHERE);
  }

  public void define(Scope scope, @SynId int statement) {
    if (syn.is(statement, SynKind.LABELED)) {
      define(scope, syn.labeledStatement(statement));
      return;
    }
    int heading = syn.assignmentTarget(statement);
    String name = syn.nameText(syn.applyBase(heading));
    int position = syn.position(heading);
    int function = scope.lookupLocal(name);
    if (function == NONE) {
      function = scope.declare(name, SymKind.STATEMENT_FUNCTION, position);
    }
    syms.setKind(function, SymKind.STATEMENT_FUNCTION);
    syms.set(function, SymFlag.FUNCTION);
    scope.applyImplicitType(function, position);
    int type = syms.type(function);
    if (types.hasLengthForm(type, LengthForm.EXPLICIT) && types.hasVariableLength(type)) {
      messages.statementFunctionType(position, name, "a length that is not constant");
    } else if (types.isDerived(type)
        && syms.typeParametersCount(comp.dtypes.derivedSym(type)) > 0) {
      messages.statementFunctionType(position, name, "a parameterized type");
    }

    Scope inner = scope.construct();
    syms.setMembers(function, declareDummies(inner, syn.applyArguments(heading)));
    if (inner.lookupLocal(name) != NONE) {
      messages.statementFunctionType(position, name, "an argument of its own name");
    }
    int expr = syn.assignmentValue(statement);
    int value =
        exprs.convertForAssignment(
            exprs.scalar(inner, expr), syms.type(function), syn.position(expr));
    syms.setDefinition(function, value);
    if (exprs.failed(value)) {
      syms.set(function, SymFact.ERRONEOUS);
    }
  }

  private @SymId int[] declareDummies(Scope inner, @SynId int[] names) {
    SymList dummies = new SymList();
    for (int name : names) {
      if (inner.lookupLocal(syn.nameText(name)) != NONE) {
        messages.repeatedStatementDummy(syn.position(name), syn.nameText(name));
      } else {
        int type = exprs.names.typeOfNamesake(inner.host(), name);
        dummies.add(exprs.names.declareStatementEntity(inner, name, type));
      }
    }
    return dummies.toArray();
  }

  @AstId
  int reference(
      Scope scope, @SymId int function, List<ActualArgument> actuals, @Position int position) {
    if (syms.definition(function) == NONE) {
      messages.recursiveStatementFunction(position, syms.name(function));
      return build.error();
    }
    if (!exprs.conditionals.checkValues(actuals)) {
      return build.error();
    }
    exprs.associationRules.checkStatementFunction(scope, function, position);
    List<ActualArgument> converted = new ArrayList<>(actuals);
    for (int i = 0; i < Math.min(actuals.size(), syms.membersCount(function)); i++) {
      converted.set(i, converted(actuals.get(i), syms.type(syms.membersAt(function, i))));
    }
    Match match = exprs.references.match(function, converted, Matcher.Mode.SPECIFIC, position);
    if (!match.succeeded()) {
      match.report(comp.diagnostics, syms.name(function));
      return build.error();
    }
    int callee = exprs.names.reference(function);
    return build.call(
        syms.type(function),
        NONE,
        scope.hasPrivateCopies() ? onPrivateCopies(scope, callee) : callee,
        match.values());
  }

  /** In an OpenMP construct, a statement function that reads a private variable is made anew. */
  private @AstId int onPrivateCopies(Scope scope, @AstId int expr) {
    return new Cloner(comp, part -> ast.is(part, AstKind.IDENT) ? privateName(scope, part) : NONE)
        .copy(expr);
  }

  private @AstId int privateName(Scope scope, @AstId int name) {
    int sym = ast.identSym(name);
    if (!comp.symbols.is(sym, SymKind.STATEMENT_FUNCTION)) {
      return build.ident(scope.asSeenSoFar(sym));
    }
    int definition = onPrivateCopies(scope, syms.definition(sym));
    if (definition == syms.definition(sym)) {
      return name;
    }
    int copy =
        comp.symbols.create(syms.name(sym), syms.kind(sym), syms.owner(sym), syms.position(sym));
    syms.set(copy, SymFlag.FUNCTION);
    syms.setType(copy, syms.type(sym));
    syms.setMembers(copy, syms.members(sym));
    syms.setDefinition(copy, definition);
    return build.ident(copy);
  }

  /** Old programs pass a constant of one precision to a dummy of another. */
  private ActualArgument converted(ActualArgument actual, @DtypeId int type) {
    int given = ast.type(actual.value());
    boolean differsInKind =
        types.isNumeric(given)
            && given != type
            && comp.dtypes.kind(given) == comp.dtypes.kind(type);
    if (differsInKind) {
      comp.messages.nonstandard(actual.position(), "a statement function argument of another kind");
    }
    return differsInKind || given == types.typeless
        ? actual.withValue(exprs.convertForAssignment(actual.value(), type, actual.position()))
        : actual;
  }
}
