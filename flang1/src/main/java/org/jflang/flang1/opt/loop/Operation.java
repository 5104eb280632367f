package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.stream.IntStream;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ilm.IlmFunction;
import org.jflang.shared.ilm.IlmUnary;

/** The classes of operations that take about equally long. */
enum Operation {
  FREE(0, 0),
  ADDITION(3, 1),
  MULTIPLICATION(3, 1),
  DIVISION(13, 12),
  ROOT(13, 20),
  FUNCTION(40, 60),
  POWER(40, 120);

  /** The cycles from the operands to a real result. */
  final int latency;

  /** As so many simple scalar operations. */
  final int work;

  Operation(int latency, int work) {
    this.latency = latency;
    this.work = work;
  }

  static Operation of(Compilation comp, @AstId int node) {
    Ast ast = comp.ast;
    return switch (ast.kind(node)) {
      case BINARY ->
          switch (ast.binaryOperator(node)) {
            case MUL, XTOI -> MULTIPLICATION;
            case DIV -> hasExactInverse(comp, ast.binaryRight(node)) ? MULTIPLICATION : DIVISION;
            case XTOX -> POWER;
            default -> ADDITION;
          };
      case MACHINE_BINARY ->
          switch (ast.machineBinaryOperator(node)) {
            case MULTIPLY -> MULTIPLICATION;
            case DIVIDE, REMAINDER, UNSIGNED_DIVIDE ->
                comp.constants.isInteger(ast.machineBinaryRight(node)) ? MULTIPLICATION : DIVISION;
            case POWER -> POWER;
            default -> ADDITION;
          };
      case MATH ->
          ast.mathFunction(node) == IlmFunction.SQRT
              ? ROOT
              : VectorCosts.isInstruction(ast.mathFunction(node)) ? ADDITION : FUNCTION;
      case PLAIN_CALL -> FUNCTION;
      case MACHINE_UNARY ->
          ast.machineUnaryOperator(node) == IlmUnary.ABSOLUTE
                  && comp.types.isComplex(ast.type(ast.machineUnaryOperand(node)))
              ? ROOT
              : ADDITION;
      case MACHINE_COMPARE, SELECT, IF_THEN -> ADDITION;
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
