package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstMap;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmLicence;

/**
 * A real scalar or element in which a loop keeps a minimum or a maximum.
 *
 * @param operator MINIMUM or MAXIMUM
 * @param steps the assignments and IF statements that change it
 * @param isUsedOtherwise whether anything else in the loop names it, or the steps disagree
 */
public record RunningExtreme(
    @AstId int target,
    IlmBinary operator,
    StepForm form,
    List<Step> steps,
    boolean isUsedOtherwise) {
  /** The forms of a step differ in what they make of a NaN, and of zeros of both signs. */
  public enum StepForm {
    /** {@code s = max(s, x)} and {@code if (x > s) s = x}: a term must be better. */
    KEEPS_EARLIER,
    /** {@code if (x >= s) s = x}: a term must be as good. */
    TAKES_LATER,
    /** {@code s = max(x, s)}: a term is taken unless the extreme is better, and so is any NaN. */
    RESTARTS_AT_NAN
  }

  /** One statement, with its terms in the order in which they count. */
  public record Step(Stmt statement, List<@AstId Integer> terms) {}

  /** Those of an innermost loop. */
  public static List<RunningExtreme> in(Compilation comp, LoopStmt loop, Effects effects) {
    Ast ast = comp.ast;
    AstMap<RunningExtreme> found = new AstMap<>();
    Set<Stmt> inSteps = new HashSet<>();
    Stmt.forEach(
        loop.body,
        stmt -> {
          RunningExtreme step = inSteps.contains(stmt) ? null : ofStep(comp, stmt);
          if (step != null && step.isReal(comp, effects)) {
            Stmt.forEach(List.of(stmt), inSteps::add);
            found.put(step.target, step.after(found.get(step.target)));
          }
        });
    List<RunningExtreme> all = new ArrayList<>();
    for (RunningExtreme each : found.values()) {
      Set<Stmt> own = new HashSet<>();
      AstList others = new AstList();
      for (Step step : each.steps) {
        Stmt.forEach(List.of(step.statement), own::add);
        step.terms.forEach(others::add);
      }
      Stmt.forEach(loop.body, stmt -> others.add(own.contains(stmt) ? NONE : stmt.node));
      boolean isUsed = AstWalker.any(ast, node -> node == each.target, others.toArray());
      all.add(
          new RunningExtreme(
              each.target, each.operator, each.form, each.steps, isUsed || each.isUsedOtherwise));
    }
    return all;
  }

  private boolean isReal(Compilation comp, Effects effects) {
    return comp.types.isReal(comp.ast.type(target))
        && (comp.ast.is(target, AstKind.IDENT)
            || effects.isInvariant(comp.ast.memoryAddress(target)));
  }

  private RunningExtreme after(RunningExtreme earlier) {
    if (earlier == null) {
      return this;
    }
    List<Step> both = new ArrayList<>(earlier.steps);
    both.addAll(steps);
    boolean agree = earlier.operator == operator && earlier.form == form;
    return new RunningExtreme(target, operator, form, both, earlier.isUsedOtherwise || !agree);
  }

  private static RunningExtreme ofStep(Compilation comp, Stmt stmt) {
    if (stmt instanceof IfStmt branch) {
      return branch.otherwise.isEmpty()
              && branch.then.size() == 1
              && comp.ast.is(branch.then.get(0).node, AstKind.ASSIGN)
          ? ofTest(comp.ast, branch)
          : null;
    }
    return comp.ast.is(stmt.node, AstKind.ASSIGN) ? ofIntrinsic(comp.ast, stmt) : null;
  }

  private static RunningExtreme ofTest(Ast ast, IfStmt branch) {
    int target = ast.assignTarget(branch.then.get(0).node);
    int term = ast.assignValue(branch.then.get(0).node);
    int test = ast.ifThenCondition(branch.node);
    if (!ast.is(test, AstKind.BINARY)) {
      return null;
    }
    Operator relation = ast.binaryOperator(test);
    boolean isGreater = relation == Operator.GT || relation == Operator.GE;
    boolean isTermFirst = ast.binaryLeft(test) == term && ast.binaryRight(test) == target;
    if (!(isGreater || relation == Operator.LT || relation == Operator.LE)
        || !(isTermFirst || (ast.binaryLeft(test) == target && ast.binaryRight(test) == term))) {
      return null;
    }
    return new RunningExtreme(
        target,
        isGreater == isTermFirst ? IlmBinary.MAXIMUM : IlmBinary.MINIMUM,
        relation == Operator.GT || relation == Operator.LT
            ? StepForm.KEEPS_EARLIER
            : StepForm.TAKES_LATER,
        List.of(new Step(branch, List.of(term))),
        false);
  }

  /** An intrinsic's first argument is the rightmost operand of a chain of operations. */
  private static RunningExtreme ofIntrinsic(Ast ast, Stmt stmt) {
    int target = ast.assignTarget(stmt.node);
    int rest = ast.assignValue(stmt.node);
    IlmBinary operator = isExtreme(ast, rest) ? ast.machineBinaryOperator(rest) : null;
    if (operator != null && ast.machineBinaryLeft(rest) == target) {
      Step step = new Step(stmt, List.of(ast.machineBinaryRight(rest)));
      return new RunningExtreme(target, operator, StepForm.RESTARTS_AT_NAN, List.of(step), false);
    }
    List<@AstId Integer> terms = new ArrayList<>();
    while (isExtreme(ast, rest) && ast.machineBinaryOperator(rest) == operator) {
      terms.add(0, ast.machineBinaryLeft(rest));
      rest = ast.machineBinaryRight(rest);
    }
    return rest == target && operator != null
        ? new RunningExtreme(
            target, operator, StepForm.KEEPS_EARLIER, List.of(new Step(stmt, terms)), false)
        : null;
  }

  private static boolean isExtreme(Ast ast, @AstId int value) {
    return ast.is(value, AstKind.MACHINE_BINARY)
        && ast.machineBinaryLicence(value) == IlmLicence.EXACT
        && (ast.machineBinaryOperator(value) == IlmBinary.MINIMUM
            || ast.machineBinaryOperator(value) == IlmBinary.MAXIMUM);
  }
}
