package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;

/** The classes of operations that take about equally long. */
enum Operation {
  NONE(0),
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
            case DIV -> comp.constants.isInteger(ast.binaryRight(node)) ? MULTIPLICATION : DIVISION;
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
          switch (ast.mathFunction(node)) {
            case SQRT -> DIVISION;
            case TRUNCATE, ROUND, FLOOR, CEILING, COPY_SIGN, FUSED_MULTIPLY_ADD -> ADDITION;
            default -> FUNCTION;
          };
      case MACHINE_UNARY, MACHINE_COMPARE, SELECT, IF_THEN -> ADDITION;
      default -> NONE;
    };
  }
}
