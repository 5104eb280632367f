package org.jflang.flang1.sema.stmt;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.body.CheckLabels;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.runtime.StopKind;

/** The statements that transfer control: GO TO and its kin, CALL, RETURN and STOP. */
final class CheckBranches extends StatementCheck {
  private final CheckLabels labels;

  CheckBranches(CheckStatements statements) {
    super(statements);
    labels = statements.list.labels;
  }

  void goTo(@SynId int statement) {
    statements.add(
        ast.newGoto(NONE, NONE, labels.branchTarget(syn.goToTarget(statement))), statement);
  }

  void computed(Scope scope, @SynId int statement) {
    AstList cases = new AstList();
    for (int target : syn.computedGoToTargets(statement)) {
      cases.add(ast.newSwitchCase(NONE, NONE, cases.size() + 1, labels.branchTarget(target)));
    }
    int selector = exprs.scalarIndex(scope, syn.computedGoToSelector(statement));
    addSwitch(comp.build.toIndex(selector), cases, statement);
  }

  void assignLabel(Scope scope, @SynId int statement) {
    int label = labels.assignable(syn.assignLabelLabel(statement));
    int name = syn.assignLabelVariable(statement);
    int variable = exprs.variable(scope, name);
    if (labels.checkVariable(variable, name)) {
      statements.add(ast.newAssign(NONE, NONE, variable, stored(label, variable)), statement);
    }
  }

  void assigned(Scope scope, @SynId int statement) {
    SymSet targets = new SymSet();
    for (int target : syn.assignedGoToTargets(statement)) {
      targets.add(labels.branchTarget(target));
    }
    int name = syn.assignedGoToVariable(statement);
    int variable = exprs.check(scope, name);
    if (!labels.checkVariable(variable, name)) {
      return;
    }
    AstList cases = new AstList();
    for (int label : labels.assignedTargets()) {
      if (targets.isEmpty() || targets.contains(label)) {
        long value = comp.constants.longOf(stored(label, variable));
        cases.add(ast.newSwitchCase(NONE, NONE, value, label));
      }
    }
    if (!cases.isEmpty()) {
      addSwitch(variable, cases, statement);
    }
    String complaint = "'" + syn.nameText(name) + "' holds no label that this GO TO can jump to";
    statements.add(ast.newFail(NONE, NONE, complaint), statement);
  }

  /** The constant that stands for a label in a variable. */
  private @AstId int stored(@SymId int label, @AstId int variable) {
    return comp.build.folded(
        comp.build.convert(comp.build.index(labels.number(label)), ast.type(variable)));
  }

  private void addSwitch(@AstId int selector, AstList cases, @SynId int statement) {
    statements.add(
        ast.newSwitch(NONE, NONE, selector, comp.astli.create(cases.toArray())), statement);
  }

  void arithmeticIf(Scope scope, @SynId int statement) {
    int written = syn.arithmeticIfValue(statement);
    int value = exprs.scalar(scope, written);
    if (types.isComplex(ast.type(value))) {
      value = exprs.wrongType(value, "an integer or a real", syn.position(written));
    } else if (!types.isReal(ast.type(value))) {
      value = exprs.asInteger(value, syn.position(written));
    }
    statements.add(
        ast.newArithmeticIf(
            NONE,
            NONE,
            value,
            labels.branchTarget(syn.arithmeticIfNegative(statement)),
            labels.branchTarget(syn.arithmeticIfZero(statement)),
            labels.branchTarget(syn.arithmeticIfPositive(statement))),
        statement);
  }

  void call(Scope scope, @SynId int statement) {
    @SynId int[] arguments = syn.callArguments(statement);
    for (int argument : arguments) {
      if (syn.is(argument, SynKind.LABEL)) {
        labels.branchTarget(argument);
      }
    }
    int call = exprs.references.subroutine(scope, syn.callProcedure(statement), arguments);
    evaluate(call, statement);
  }

  /** Conditional arguments have made a choice among calls. */
  private void evaluate(@AstId int call, @SynId int statement) {
    if (!ast.is(call, AstKind.CONDITIONAL)) {
      statements.add(ast.newEvaluate(NONE, NONE, call), statement);
      return;
    }
    statements.add(ast.newIfThen(NONE, NONE, ast.conditionalCondition(call)), statement);
    evaluate(ast.conditionalIfTrue(call), statement);
    statements.add(ast.newElse(NONE, NONE), statement);
    evaluate(ast.conditionalIfFalse(call), statement);
    statements.add(ast.newEndIf(NONE, NONE), statement);
  }

  void returning(Scope scope, @SynId int statement) {
    statements.constructs.checkLeaving(statement, "RETURN");
    int alternate = exprs.scalarIndex(scope, syn.returnAlternate(statement));
    if (alternate != NONE && !syms.has(scope.procedure(), SymFlag.SUBROUTINE)) {
      messages.alternateReturnOutsideSubroutine(syn.position(statement));
    } else if (comp.symbols.is(scope.procedure(), SymKind.PROGRAM)) {
      comp.messages.nonstandard(syn.position(statement), "RETURN in a main program");
    }
    statements.add(ast.newReturn(NONE, NONE, alternate), statement);
  }

  void stop(Scope scope, @SynId int statement) {
    StopKind kind =
        switch (syn.stopVerb(statement)) {
          case STOP -> StopKind.STOP;
          case ERROR_STOP -> StopKind.ERROR_STOP;
          case PAUSE -> StopKind.PAUSE;
        };
    if (kind != StopKind.ERROR_STOP && syms.has(scope.procedure(), SymFlag.PURE)) {
      messages.notInPure(syn.position(statement), kind.name());
    }
    if (kind == StopKind.STOP) {
      statements.constructs.checkLeaving(statement, "STOP");
    }
    int code = stopCode(scope, syn.stopCode(statement));
    int quiet = exprs.scalarLogical(scope, syn.stopQuiet(statement));
    statements.add(ast.newStop(NONE, NONE, kind, code, quiet), statement);
  }

  private @AstId int stopCode(Scope scope, @SynId int written) {
    if (written == NONE) {
      return NONE;
    }
    int code = exprs.typedScalar(scope, written);
    int type = ast.type(code);
    return types.isInteger(type) || (types.isCharacter(type) && types.kind(type) == 1)
        ? code
        : exprs.wrongType(code, "an integer or a default string", syn.position(written));
  }
}
