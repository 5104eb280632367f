package org.jflang.flang1.expand.check;

import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.RuntimeChecks;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Inspection;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.options.Switch;
import org.jflang.shared.runtime.ArithmeticFault;
import org.jflang.shared.runtime.FaultHandling;
import org.jflang.shared.runtime.RuntimeEntry;

/** The code that finds integer overflow and division by zero. */
final class ArithmeticChecks extends AbstractExpander {
  private final RuntimeChecks checks;
  private final ArrayValues values;

  ArithmeticChecks(ProcedureContext context, RuntimeChecks checks, ArrayValues values) {
    super(context);
    this.checks = checks;
    this.values = values;
  }

  /** A UNARY or BINARY node. */
  Value operation(@AstId int expr) {
    int type = ast.type(expr);
    if (ast.is(expr, AstKind.UNARY)) {
      return values.arithmetic(
          type,
          operands -> ops.unary(Operator.NEG, negatable(operands[0], expr)),
          value(ast.unaryOperand(expr)));
    }
    return values.arithmetic(
        type,
        pair -> binary(expr, pair[0], pair[1]),
        value(ast.binaryLeft(expr)),
        value(ast.binaryRight(expr)));
  }

  /** The operand of an intrinsic function or a conversion, whose result has some type. */
  Value operand(Inspection inspection, @AstId int expr, @DtypeId int resultType) {
    return values.arithmetic(
        ast.type(expr),
        operands ->
            switch (inspection) {
              case MAGNITUDE -> negatable(operands[0], expr);
              case DIVISOR ->
                  guarded(
                      operands[0],
                      is(operands[0], 0),
                      ArithmeticFault.DIVIDE,
                      operands[0],
                      operands[0],
                      expr);
              default -> convertible(operands[0], resultType, expr);
            },
        value(expr));
  }

  private @AstId int is(@AstId int integer, int value) {
    return ops.equal(integer, ops.number(ast.type(integer), value));
  }

  private @AstId int isNegative(@AstId int integer) {
    return ops.less(integer, ops.number(ast.type(integer), 0));
  }

  /** Whether it is the one integer that stays negative when it is negated. */
  private @AstId int isLeast(@AstId int integer) {
    int negated = ops.machine(IlmBinary.SUBTRACT, ops.number(ast.type(integer), 0), integer);
    return isNegative(ops.machine(IlmBinary.AND, integer, negated));
  }

  private @AstId int negatable(@AstId int integer, @AstId int subject) {
    return guarded(integer, isLeast(integer), ArithmeticFault.NEGATE, integer, integer, subject);
  }

  private @AstId int xor(@AstId int left, @AstId int right) {
    return ops.machine(IlmBinary.XOR, left, right);
  }

  private @AstId int binary(@AstId int expr, @AstId int left, @AstId int right) {
    Operator operator = ast.binaryOperator(expr);
    switch (operator) {
      case ADD, SUB -> {
        boolean adds = operator == Operator.ADD;
        int result = ops.machine(adds ? IlmBinary.ADD : IlmBinary.SUBTRACT, left, right);
        int signs = ops.machine(IlmBinary.AND, xor(left, result), xor(right, adds ? result : left));
        return guarded(
            result,
            isNegative(signs),
            adds ? ArithmeticFault.ADD : ArithmeticFault.SUBTRACT,
            left,
            right,
            expr);
      }
      case MUL -> {
        int result = ops.machine(IlmBinary.MULTIPLY, left, right);
        return guarded(
            result,
            productOverflows(left, right, result),
            ArithmeticFault.MULTIPLY,
            left,
            right,
            expr);
      }
      case DIV -> {
        int fails = ops.or(is(right, 0), ops.and(is(right, -1), isLeast(left)));
        return ops.binary(
            operator,
            left,
            guarded(right, fails, ArithmeticFault.DIVIDE, left, right, ast.binaryRight(expr)));
      }
      default -> {
        int result = ops.binary(operator, left, right);
        int mayGrow =
            ops.and(
                ops.less(ops.number(ast.type(right), 1), right),
                ops.not(ops.or(is(left, 0), ops.or(is(left, 1), is(left, -1)))));
        return operator == Operator.XTOI && types.kind(ast.type(left)) <= Long.BYTES
            ? guarded(result, mayGrow, ArithmeticFault.POWER, left, right, expr)
            : result;
      }
    }
  }

  private @AstId int productOverflows(@AstId int left, @AstId int right, @AstId int product) {
    int type = ast.type(left);
    if (types.kind(type) < comp.options.target().pointerBytes() * 2) {
      int wide = types.integer(2 * types.kind(type));
      int exact =
          ops.machine(IlmBinary.MULTIPLY, ops.convert(left, wide), ops.convert(right, wide));
      return ops.not(ops.equal(exact, ops.convert(product, wide)));
    }
    int isTrivial = ops.or(is(left, 0), is(left, -1));
    int quotient =
        ops.binary(Operator.DIV, product, ops.select(isTrivial, ops.number(type, 1), left));
    return ops.or(
        ops.and(is(left, -1), isLeast(right)),
        ops.and(ops.not(isTrivial), ops.not(ops.equal(quotient, right))));
  }

  private @AstId int guarded(
      @AstId int value,
      @AstId int fails,
      ArithmeticFault fault,
      @AstId int left,
      @AstId int right,
      @AstId int subject) {
    return ops.guarded(
        value,
        fails,
        RuntimeEntry.ARITHMETIC_FAULT,
        build.index(fault.code()),
        build.index(types.kind(ast.type(left))),
        left,
        right,
        handling(),
        checks.nameOf(subject),
        emit.file(),
        emit.line());
  }

  /** The limits are those of truncation, so a value that only rounding takes past them gets by. */
  private @AstId int convertible(@AstId int real, @DtypeId int integerType, @AstId int subject) {
    int type = types.kind(ast.type(real)) < Float.BYTES ? types.real(Float.BYTES) : ast.type(real);
    int number = ops.convert(real, type);
    double limit = Math.scalb(1.0, Byte.SIZE * types.kind(integerType) - 1);
    int fits =
        ops.and(
            ops.less(number, ops.real(type, limit)),
            ops.or(
                ops.less(ops.real(type, -limit - 1), number),
                ops.binary(Operator.LE, ops.real(type, -limit), number)));
    // Narrowing what is not reported could raise a flag.
    int shown = ops.convert(ops.select(fits, ops.real(type, 0), number), types.real(Double.BYTES));
    return ops.guarded(
        real,
        ops.not(fits),
        RuntimeEntry.CONVERSION_FAULT,
        shown,
        build.index(types.kind(integerType)),
        handling(),
        checks.nameOf(subject),
        emit.file(),
        emit.line());
  }

  private @AstId int handling() {
    FaultHandling handling = FaultHandling.STOP;
    if (comp.options.has(Switch.SANITIZE_UNDEFINED)) {
      handling =
          comp.options.has(Switch.SANITIZER_HALTS)
              ? FaultHandling.SANITIZER_STOP
              : FaultHandling.SANITIZER;
    }
    return build.index(handling.code());
  }
}
