package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.SymFact;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstMap;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmLicence;
import org.jflang.shared.options.Switch;

/**
 * A scalar or element that a loop only ever combines with terms, as in {@code s = s + a(i)}.
 *
 * @param target an IDENT, or a MEMORY whose address the loop does not change
 * @param operator ADD also stands for subtraction
 * @param mayReorder whether the result is the same, or as good, with the terms in any order
 */
public record Reduction(@AstId int target, IlmBinary operator, boolean mayReorder) {

  /** The reductions of a loop. Other statements may still read their targets. */
  public static List<Reduction> in(Compilation comp, LoopStmt loop, Effects effects) {
    Ast ast = comp.ast;
    AstMap<Reduction> found = new AstMap<>();
    for (int node : Stmt.nodes(loop.body)) {
      int target = Effects.targetOf(ast, node);
      if (target != NONE) {
        Reduction step = ofStep(comp, node);
        boolean agrees = !found.containsKey(target) || Objects.equals(found.get(target), step);
        found.put(target, agrees ? step : null);
      }
    }
    return found.values().stream()
        .filter(Objects::nonNull)
        .filter(
            reduction ->
                ast.is(reduction.target, AstKind.IDENT)
                    || effects.isInvariant(ast.memoryAddress(reduction.target)))
        .toList();
  }

  /** Whether a loop uses a scalar only for the steps of a reduction that may come in any order. */
  public static boolean isOnlyCombined(Compilation comp, LoopStmt loop, @AstId int scalar) {
    return isOnlyCombined(comp, loop, scalar, Reduction::mayReorder);
  }

  /** The same for a reduction that passes some other test. */
  public static boolean isOnlyCombined(
      Compilation comp, LoopStmt loop, @AstId int scalar, Predicate<Reduction> suits) {
    Ast ast = comp.ast;
    Set<Reduction> steps = new HashSet<>();
    for (int node : Stmt.nodes(loop.body)) {
      if (AstWalker.mentions(ast, node, scalar)) {
        Reduction step = ofStep(comp, node);
        if (step == null || step.target != scalar || !suits.test(step)) {
          return false;
        }
        int[] users = {0};
        ast.forEachChild(
            ast.assignValue(node),
            operand -> users[0] += AstWalker.mentions(ast, operand, scalar) ? 1 : 0);
        if (users[0] != 1) {
          return false;
        }
        steps.add(step);
      }
    }
    return steps.size() == 1;
  }

  /** The reduction of which a statement would be a step; null if it has no such form. */
  public static Reduction ofStep(Compilation comp, @AstId int statement) {
    Ast ast = comp.ast;
    if (!ast.is(statement, AstKind.ASSIGN)) {
      return null;
    }
    int target = ast.assignTarget(statement);
    int value = ast.assignValue(statement);
    boolean isRounded =
        comp.types.isReal(ast.type(target)) || comp.types.isComplex(ast.type(target));
    if (ast.is(value, AstKind.MACHINE_BINARY)) {
      IlmBinary operator = ast.machineBinaryOperator(value);
      boolean hasTarget =
          ast.machineBinaryLeft(value) == target || ast.machineBinaryRight(value) == target;
      return hasTarget && isCommutative(operator)
          ? new Reduction(
              target, operator, !isRounded || ast.machineBinaryLicence(value) == IlmLicence.REORDER)
          : null;
    }
    if (!ast.is(value, AstKind.BINARY)) {
      return null;
    }
    IlmBinary operator = operatorOf(ast.binaryOperator(value));
    boolean hasTarget =
        ast.binaryLeft(value) == target
            || (ast.binaryRight(value) == target && ast.binaryOperator(value) != Operator.SUB);
    int variable = ast.is(target, AstKind.IDENT) ? ast.identSym(target) : NONE;
    boolean mayReorder =
        !isRounded
            || (comp.syms.has(variable, SymFact.PARTIAL_RESULT)
                && !comp.options.has(Switch.ORDERED_REDUCTIONS))
            || comp.options.has(Switch.REASSOCIATE);
    return hasTarget && operator != null ? new Reduction(target, operator, mayReorder) : null;
  }

  private static boolean isCommutative(IlmBinary operator) {
    return switch (operator) {
      case ADD, MULTIPLY, MINIMUM, MAXIMUM, AND, OR, XOR -> true;
      default -> false;
    };
  }

  private static IlmBinary operatorOf(Operator operator) {
    return switch (operator) {
      case ADD, SUB -> IlmBinary.ADD;
      case MUL -> IlmBinary.MULTIPLY;
      case LAND -> IlmBinary.AND;
      case LOR -> IlmBinary.OR;
      case LNEQV -> IlmBinary.XOR;
      default -> null;
    };
  }

  /** Whether each addition of a real must wait for the one before it. */
  public boolean isOrderedTotal() {
    return operator == IlmBinary.ADD && !mayReorder;
  }

  /** What one of its steps combines with the target. */
  public @AstId int termOf(Ast ast, @AstId int step) {
    int value = ast.assignValue(step);
    boolean isMachine = ast.is(value, AstKind.MACHINE_BINARY);
    int left = isMachine ? ast.machineBinaryLeft(value) : ast.binaryLeft(value);
    int right = isMachine ? ast.machineBinaryRight(value) : ast.binaryRight(value);
    return left == target ? right : left;
  }
}
