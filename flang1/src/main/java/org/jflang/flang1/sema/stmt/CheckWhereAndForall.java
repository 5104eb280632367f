package org.jflang.flang1.sema.stmt;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SynId;

/** WHERE and FORALL. */
final class CheckWhereAndForall extends StatementCheck {

  CheckWhereAndForall(CheckStatements statements) {
    super(statements);
  }

  void where(Scope scope, @SynId int construct) {
    where(scope, construct, NONE);
  }

  private void where(Scope scope, @SynId int construct, @ShdId int outerShape) {
    statements.constructs.check(
        scope,
        construct,
        syn.whereName(construct),
        () -> arms(scope, syn.whereArms(construct), outerShape),
        ast.newEndWhere(NONE, NONE),
        syn.position(construct));
  }

  private void arms(Scope scope, @SynId int[] arms, @ShdId int outerShape) {
    int shape = outerShape;
    for (int arm : arms) {
      int mask = mask(scope, syn.armCondition(arm), shape);
      shape = comp.shapes.common(shape, ast.shape(mask));
      statements.add(
          arm == arms[0] ? ast.newWhere(NONE, NONE, mask) : ast.newElsewhere(NONE, NONE, mask),
          arm);
      for (int statement : syn.armBody(arm)) {
        masked(scope, unlabeled(statement), shape);
      }
    }
  }

  private @AstId int mask(Scope scope, @SynId int written, @ShdId int shape) {
    int mask = exprs.check(scope, written);
    if (mask == NONE || exprs.failed(mask)) {
      return mask;
    }
    if (ast.shape(mask) == NONE || !types.isLogical(ast.type(mask))) {
      messages.maskNotArray(syn.position(written));
      return comp.build.error();
    }
    return exprs.checkConformance(shape, ast.shape(mask), syn.position(written))
        ? mask
        : comp.build.error();
  }

  private void masked(Scope scope, @SynId int statement, @ShdId int shape) {
    switch (syn.kind(statement)) {
      case WHERE -> where(scope, statement, shape);
      case ASSIGNMENT ->
          checkMasked(
              statements.assignments.assign(scope, statement), shape, syn.position(statement));
      default -> refuseIn("WHERE", scope, statement);
    }
  }

  private void checkMasked(@AstId int assignment, @ShdId int shape, @Position int position) {
    if (assignment == NONE) {
      return;
    }
    int target;
    if (ast.is(assignment, AstKind.DEFINED_ASSIGN)) {
      int call = ast.definedAssignCall(assignment);
      if (!exprs.references.has(comp.symbols.whole(ast.callCallee(call)), SymFlag.ELEMENTAL)) {
        messages.maskedNotElemental(position);
      }
      target = comp.argt.argument(ast.callArguments(call), 0);
    } else {
      target = ast.assignTarget(assignment);
    }
    if (ast.shape(target) == NONE) {
      messages.maskedScalar(position);
    } else {
      exprs.checkConformance(shape, ast.shape(target), position);
    }
  }

  void forall(Scope scope, @SynId int construct) {
    CheckLoops.Header header = statements.loops.header(scope, syn.forallHeader(construct));
    statements.add(ast.newForall(NONE, NONE, header.controls, header.mask), construct);
    statements.constructs.check(
        scope,
        construct,
        syn.forallName(construct),
        () -> statements.loops.under(header, () -> forallBody(header.scope, construct)),
        ast.newEndForall(NONE, NONE),
        syn.position(construct));
  }

  private void forallBody(Scope scope, @SynId int construct) {
    for (int written : syn.forallBody(construct)) {
      int statement = unlabeled(written);
      switch (syn.kind(statement)) {
        case ASSIGNMENT, POINTER_ASSIGNMENT, WHERE, FORALL -> statements.check(scope, statement);
        default -> refuseIn("FORALL", scope, statement);
      }
    }
  }

  /** The parser leaves a CONTINUE for the label of a closing statement. */
  private void refuseIn(String construct, Scope scope, @SynId int statement) {
    switch (syn.kind(statement)) {
      case CONTINUE, DIRECTIVE -> {}
      case FORMAT -> statements.check(scope, statement);
      default -> messages.notAllowedIn(syn.position(statement), construct);
    }
  }

  /** Nothing can jump to a statement in these constructs, so its label is dropped. */
  private @SynId int unlabeled(@SynId int statement) {
    return syn.is(statement, SynKind.LABELED) ? syn.labeledStatement(statement) : statement;
  }
}
