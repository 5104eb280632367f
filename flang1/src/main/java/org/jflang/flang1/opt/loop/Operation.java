package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.stream.IntStream;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ilm.IlmFunction;

/** The classes of operations that take about equally long. */
enum Operation {
  FREE(0),
  ADDITION(3),
  MULTIPLICATION(3),
  DIVISION(13),
  FUNCTION(40);

  /** The cycles from the operands to a real result. */
  final int latency;

  Operation(int latency) {
    this.latency = latency;
  }

  static Operation of(Compilation comp, @AstId int node) {
    Ast ast = comp.ast;
    return switch (ast.kind(node)) {
      case BINARY ->
          switch (ast.binaryOperator(node)) {
            case MUL, XTOI -> MULTIPLICATION;
            case DIV -> hasExactInverse(comp, ast.binaryRight(node)) ? MULTIPLICATION : DIVISION;
            case XTOX -> FUNCTION;
            default -> ADDITION;
          };
      case MACHINE_BINARY ->
          switch (ast.machineBinaryOperator(node)) {
            case MULTIPLY -> MULTIPLICATION;
            case DIVIDE, REMAINDER, UNSIGNED_DIVIDE ->
                comp.constants.isInteger(ast.machineBinaryRight(node)) ? MULTIPLICATION : DIVISION;
            case POWER -> FUNCTION;
            default -> ADDITION;
          };
      case MATH ->
          ast.mathFunction(node) == IlmFunction.SQRT
              ? DIVISION
              : VectorCosts.isInstruction(ast.mathFunction(node)) ? ADDITION : FUNCTION;
      case MACHINE_UNARY, MACHINE_COMPARE, SELECT, IF_THEN -> ADDITION;
      default -> FREE;
    };
  }

  /**
   * Whether a division by it needs no divider: it is an integer constant, or a small power of two.
   */
  private static boolean hasExactInverse(Compilation comp, @AstId int divisor) {
    int type = comp.ast.type(divisor);
    if (comp.ast.alias(divisor) == NONE || !comp.types.isReal(type)) {
      return comp.constants.isInteger(divisor);
    }
    return IntStream.of(2, 4, 8, 16)
        .anyMatch(power -> new Ops(comp).number(type, power) == comp.ast.alias(divisor));
  }
}
