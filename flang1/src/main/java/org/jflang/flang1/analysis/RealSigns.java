package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmFunction;
import org.jflang.shared.ilm.IlmUnary;

/** Which real expressions in a loop are never negative, not even as a zero. They may be NaN. */
public final class RealSigns {
  /** Of the operations and assignments that one question follows. */
  private static final int MOST_STEPS = 64;

  private final Compilation comp;
  private final Ast ast;
  private final @AstId int[] statements;
  private final TripScalars scalars;
  private int steps;

  public RealSigns(Compilation comp, LoopAnalyses analyses, LoopStmt loop) {
    this.comp = comp;
    ast = comp.ast;
    statements = Stmt.nodes(loop.body);
    scalars = analyses.scalarsOf(loop);
  }

  public boolean isNeverNegative(@AstId int expr) {
    steps = 0;
    return isPlus(expr);
  }

  private boolean isPlus(@AstId int expr) {
    if (++steps > MOST_STEPS || !comp.types.isReal(ast.type(expr))) {
      return false;
    }
    if (ast.alias(expr) != NONE) {
      int zero = comp.build.folded(comp.build.convert(comp.build.zero, ast.type(expr)));
      return comp.constants.is(comp.build.binary(Operator.GT, expr, zero), true);
    }
    return switch (ast.kind(expr)) {
      case MACHINE_UNARY -> ast.machineUnaryOperator(expr) == IlmUnary.ABSOLUTE;
      case PARENS -> isPlus(ast.parensOperand(expr));
      case CONVERT -> isPlus(ast.convertOperand(expr));
      case MATH ->
          ast.mathFunction(expr) == IlmFunction.SQRT
              && isPlus(comp.argt.argument(ast.mathOperands(expr), 0));
      case MACHINE_BINARY ->
          (ast.machineBinaryOperator(expr) == IlmBinary.MAXIMUM
                  || ast.machineBinaryOperator(expr) == IlmBinary.MINIMUM)
              && isPlus(ast.machineBinaryLeft(expr))
              && isPlus(ast.machineBinaryRight(expr));
      case BINARY -> isPlus(ast.binaryOperator(expr), ast.binaryLeft(expr), ast.binaryRight(expr));
      case IDENT -> isOnlyAssignedPlus(expr);
      default -> false;
    };
  }

  private boolean isPlus(Operator operator, @AstId int left, @AstId int right) {
    return switch (operator) {
      case XTOI -> comp.constants.is(right, 2);
      case MUL -> left == right || (isPlus(left) && isPlus(right));
      case ADD, DIV -> isPlus(left) && isPlus(right);
      default -> false;
    };
  }

  private boolean isOnlyAssignedPlus(@AstId int scalar) {
    for (int node : statements) {
      if (Effects.targetOf(ast, node) == scalar
          && !(ast.is(node, AstKind.ASSIGN) && isPlus(ast.assignValue(node)))) {
        return false;
      }
    }
    return scalars.isPrivate(scalar);
  }
}
