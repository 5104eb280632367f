package org.jflang.flang1.sema.stmt;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.shared.ids.SynId;

/** IF and SELECT CASE. */
final class CheckIfAndCase extends StatementCheck {

  CheckIfAndCase(CheckStatements statements) {
    super(statements);
  }

  void ifConstruct(Scope scope, @SynId int construct) {
    statements.constructs.check(
        scope,
        construct,
        syn.ifName(construct),
        () -> ifArms(scope, syn.ifArms(construct)),
        ast.newEndIf(NONE, NONE),
        syn.position(construct));
  }

  private void ifArms(Scope scope, @SynId int[] arms) {
    for (int arm : arms) {
      int condition = exprs.scalarLogical(scope, syn.armCondition(arm));
      if (arm == arms[0]) {
        statements.add(ast.newIfThen(NONE, NONE, condition), arm);
      } else if (condition != NONE) {
        statements.add(ast.newElseIf(NONE, NONE, condition), arm);
      } else {
        statements.add(ast.newElse(NONE, NONE), arm);
      }
      statements.checkAll(scope, syn.armBody(arm));
    }
  }

  void selectCase(Scope scope, @SynId int construct) {
    int written = syn.selectCaseSelector(construct);
    int selector = exprs.typedScalar(scope, written);
    CaseValues values = new CaseValues(statements, ast.type(selector), syn.position(written));
    statements.add(ast.newSelectCase(NONE, NONE, comp.build.enumInteger(selector)), construct);
    Runnable arms =
        () -> {
          for (int arm : syn.selectCaseArms(construct)) {
            statements.add(ast.newCase(NONE, NONE, values.check(scope, arm)), arm);
            statements.checkAll(scope, syn.caseArmBody(arm));
          }
        };
    statements.constructs.check(
        scope,
        construct,
        syn.selectCaseName(construct),
        arms,
        ast.newEndSelect(NONE, NONE),
        syn.position(construct));
    values.checkOverlaps();
  }
}
