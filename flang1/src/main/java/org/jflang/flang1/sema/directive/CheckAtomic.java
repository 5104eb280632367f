package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Clauses;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.MemoryOrders;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.Modifier;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ilm.IlmMemoryOrder;

/** Makes the ATOMIC node of an ATOMIC construct. */
final class CheckAtomic {
  /**
   * One of its statements: an assignment, perhaps under a condition.
   *
   * @param otherwise the assignment after ELSE, or NONE
   */
  private record Step(@AstId int condition, @AstId int assignment, @AstId int otherwise) {}

  private final DirectiveContext context;
  private final Syn syn;
  private final Ast ast;
  private final Scope scope;
  private final OpenMpConstruct construct;
  private boolean hasFailed;

  CheckAtomic(DirectiveContext context, Scope scope, OpenMpConstruct construct) {
    this.context = context;
    this.scope = scope;
    this.construct = construct;
    syn = context.syn;
    ast = context.ast;
  }

  void check() {
    List<Step> steps = new ArrayList<>();
    for (int written : construct.body) {
      if (syn.is(written, SynKind.LABELED)) {
        context.list.place(context.list.labels.symbol(syn.labeledLabel(written)), context.position);
      }
      context.position = syn.position(written);
      steps.add(step(ConstructContents.unlabeled(syn, written)));
    }
    if (!hasFailed && (steps.isEmpty() || steps.contains(null) || !emit(steps))) {
      context.messages.atomicForm(context.position);
    }
  }

  /** Null if it has no allowed form. */
  private Step step(@SynId int statement) {
    if (!syn.is(statement, SynKind.IF)) {
      int assignment = assignment(statement);
      return assignment == NONE ? null : new Step(NONE, assignment, NONE);
    }
    @SynId int[] arms = syn.ifArms(statement);
    boolean hasElse = arms.length == 2 && syn.armCondition(arms[1]) == NONE;
    int condition = context.exprs.scalarLogical(scope, syn.armCondition(arms[0]));
    hasFailed |= context.exprs.failed(condition);
    int assignment = assignment(syn.armBody(arms[0]));
    int otherwise = hasElse ? assignment(syn.armBody(arms[1])) : NONE;
    return assignment == NONE || (arms.length > 1 && otherwise == NONE)
        ? null
        : new Step(condition, assignment, otherwise);
  }

  /** NONE unless the statements are one intrinsic assignment to a scalar number or logical. */
  private @AstId int assignment(@SynId int... statements) {
    if (statements.length != 1 || !syn.is(statements[0], SynKind.ASSIGNMENT)) {
      return NONE;
    }
    int checked = context.host.assignment(scope, statements[0]);
    hasFailed |= checked == NONE;
    return ast.is(checked, AstKind.ASSIGN) && isScalar(ast.assignTarget(checked)) ? checked : NONE;
  }

  private boolean isScalar(@AstId int value) {
    return ast.shape(value) == NONE && context.types.fitsRegister(ast.type(value));
  }

  /** What an assignment copies, before any conversion. */
  private @AstId int copied(@AstId int assignment) {
    int value = ast.assignValue(assignment);
    return ast.is(value, AstKind.CONVERT) ? ast.convertOperand(value) : value;
  }

  private boolean captures(Step capture, Step update) {
    return capture.condition() == NONE
        && update.otherwise() == NONE
        && copied(capture.assignment()) == ast.assignTarget(update.assignment());
  }

  /** Gives false if the statements have no allowed form. */
  private boolean emit(List<Step> steps) {
    Step first = steps.get(0);
    Step second = steps.get(steps.size() - 1);
    if (construct.has(Clause.READ)) {
      return read(first.assignment());
    }
    if (steps.size() == 1) {
      return construct.has(Clause.CAPTURE) == (first.otherwise() != NONE)
          && (first.condition() != NONE
              || construct.has(Clause.WRITE)
              || readsTarget(first.assignment()))
          && update(first, NONE, NONE);
    }
    if (captures(first, second)) {
      return update(second, ast.assignTarget(first.assignment()), NONE);
    }
    if (captures(second, first)) {
      return update(first, NONE, ast.assignTarget(second.assignment()));
    }
    return keepsOutcome(first, second);
  }

  private boolean read(@AstId int assignment) {
    int variable = copied(assignment);
    if (!context.comp.symbols.isVariable(variable) || !isScalar(variable)) {
      return false;
    }
    int value = context.variable(scope, "old", ast.type(variable));
    context.add(ast.newAtomic(NONE, NONE, variable, value, NONE, NONE, NONE, order(), order()));
    context.assign(ast.assignTarget(assignment), value);
    return true;
  }

  /** {@code r = x == e}, and then an IF that tests {@code r}. */
  private boolean keepsOutcome(Step comparison, Step update) {
    int outcome = ast.assignTarget(comparison.assignment());
    return update.condition() == outcome
        && update(
            new Step(copied(comparison.assignment()), update.assignment(), update.otherwise()),
            NONE,
            NONE,
            outcome);
  }

  private boolean readsTarget(@AstId int assignment) {
    return AstWalker.mentions(ast, ast.assignValue(assignment), ast.assignTarget(assignment));
  }

  private boolean update(Step step, @AstId int takesOld, @AstId int takesNew) {
    return update(step, takesOld, takesNew, NONE);
  }

  /** Each of the last three is NONE, or a variable that captures something. */
  private boolean update(
      Step step, @AstId int takesOld, @AstId int takesNew, @AstId int takesOutcome) {
    int variable = ast.assignTarget(step.assignment());
    boolean compares = step.condition() != NONE;
    if ((compares && !isComparisonOf(step.condition(), variable))
        || (step.otherwise() != NONE && copied(step.otherwise()) != variable)) {
      return false;
    }
    int type = ast.type(variable);
    int before =
        compares || takesOld != NONE || readsTarget(step.assignment())
            ? context.variable(scope, "old", type)
            : NONE;
    int after = takesNew != NONE ? context.variable(scope, "new", type) : NONE;
    Cloner fromCopy =
        new Cloner(
                context.comp, part -> AstWalker.mentions(ast, part, variable) ? NONE : saved(part))
            .replace(variable, before);
    int condition = fromCopy.copy(step.condition());
    int written = ast.assignValue(step.assignment());
    int value = before == NONE ? saved(written) : fromCopy.copy(written);
    context.add(
        ast.newAtomic(
            NONE, NONE, variable, before, value, condition, after, order(), failureOrder()));
    capture(takesOld, before);
    capture(takesNew, after);
    capture(takesOutcome, condition);
    if (step.otherwise() != NONE) {
      context.add(ast.newIfThen(NONE, NONE, context.build.unary(Operator.LNOT, condition)));
      capture(ast.assignTarget(step.otherwise()), before);
      context.add(ast.newEndIf(NONE, NONE));
    }
    return true;
  }

  private void capture(@AstId int target, @AstId int value) {
    if (target != NONE) {
      context.assign(target, value);
    }
  }

  private boolean isComparisonOf(@AstId int condition, @AstId int variable) {
    return ast.is(condition, AstKind.BINARY)
        && EnumSet.of(Operator.EQ, Operator.LEQV, Operator.LT, Operator.GT)
            .contains(ast.binaryOperator(condition))
        && AstWalker.mentions(ast, ast.binaryLeft(condition), variable)
            != AstWalker.mentions(ast, ast.binaryRight(condition), variable);
  }

  /** Unless something says otherwise it is the strongest, on which older programs rely. */
  private IlmMemoryOrder order() {
    return MemoryOrders.of(
        construct.clauses(context.comp),
        Clauses.inForce(context.comp, scope.procedure(), Directive.REQUIRES)
            .choiceOr(Clause.ATOMIC_DEFAULT_MEM_ORDER, Modifier.SEQ_CST));
  }

  private IlmMemoryOrder failureOrder() {
    Modifier chosen = construct.clauses(context.comp).choiceOr(Clause.FAIL, null);
    return chosen == null ? order() : MemoryOrders.of(chosen);
  }

  /** All of an expression but the variable is evaluated before the step. */
  private @AstId int saved(@AstId int expr) {
    return isScalar(expr) ? context.save(scope, expr) : expr;
  }
}
