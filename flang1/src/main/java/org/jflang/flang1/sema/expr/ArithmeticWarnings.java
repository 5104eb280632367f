package org.jflang.flang1.sema.expr;

import java.math.BigDecimal;
import java.math.MathContext;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Constants;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstMap;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.options.Switch;

/** Looks for arithmetic that may not give what its author expects, when that is asked for. */
final class ArithmeticWarnings extends ExpressionCheck {
  private final AdviceMessages advice;
  private final boolean wanted;

  /** The text of each default real literal that is only near its value. */
  private final AstMap<String> inexact = new AstMap<>();

  ArithmeticWarnings(CheckExpressions exprs) {
    super(exprs);
    advice = new AdviceMessages(comp.diagnostics);
    wanted = comp.options.has(Switch.ADVICE);
  }

  /** For a real literal with no kind, and no exponent letter but E. */
  void checkLiteral(String text, @AstId int literal, @Position int position) {
    if (!wanted || types.kind(ast.type(literal)) != Float.BYTES) {
      return;
    }
    float held = Float.parseFloat(text);
    if (held == 0) {
      return;
    }
    BigDecimal written = new BigDecimal(text).stripTrailingZeros();
    BigDecimal exact = new BigDecimal(held);
    if (exact.round(new MathContext(written.precision())).compareTo(written) != 0) {
      advice.conversionExtra(position, text, "some of its digits are lost");
    } else if (exact.compareTo(written) != 0) {
      inexact.put(literal, text);
    }
  }

  /** For an intrinsic binary operation, with its operands as they were written. */
  void checkOperation(@SynId int operation, @AstId int result, @AstId int left, @AstId int right) {
    if (!wanted || !ast.is(result, AstKind.BINARY)) {
      return;
    }
    int position = syn.position(operation);
    int type = ast.type(ast.binaryLeft(result));
    Operator operator = ast.binaryOperator(result);
    if (isFloating(type) && (operator == Operator.EQ || operator == Operator.NE)) {
      advice.compareReals(position, types.describe(type));
    }
    if (dividesLiterals(result) && mayTruncate(result)) {
      advice.integerDivision(position, "");
    }
    checkConversion(left, type, position);
    if (operator != Operator.XTOI) {
      checkConversion(right, type, position);
    }
  }

  /** For a value that an operation or an assignment converts to a type. */
  void checkConversion(@AstId int value, @DtypeId int type, @Position int position) {
    if (!wanted || !isFloating(type)) {
      return;
    }
    int inner = value;
    while (ast.is(inner, AstKind.PARENS) || ast.is(inner, AstKind.UNARY)) {
      inner = ast.is(inner, AstKind.PARENS) ? ast.parensOperand(inner) : ast.unaryOperand(inner);
    }
    if (mayTruncate(inner) && !dividesLiterals(inner)) {
      advice.integerDivision(position, " before it becomes " + types.describe(type));
    } else if (inexact.containsKey(inner) && types.kind(type) > Float.BYTES) {
      advice.conversionExtra(
          position, inexact.get(inner), "it is less exact than " + types.describe(type));
    }
  }

  private boolean isFloating(@DtypeId int type) {
    return types.isReal(type) || types.isComplex(type);
  }

  private boolean dividesLiterals(@AstId int division) {
    return ast.is(ast.binaryLeft(division), AstKind.CONSTANT)
        && ast.is(ast.binaryRight(division), AstKind.CONSTANT);
  }

  private boolean mayTruncate(@AstId int value) {
    if (!ast.is(value, AstKind.BINARY)
        || ast.binaryOperator(value) != Operator.DIV
        || !types.isInteger(ast.type(value))) {
      return false;
    }
    Constants constants = comp.constants;
    int divisor = ast.binaryRight(value);
    return !constants.isInteger(ast.binaryLeft(value))
        || !constants.isInteger(divisor)
        || (constants.longOf(divisor) != 0
            && constants.longOf(ast.binaryLeft(value)) % constants.longOf(divisor) != 0);
  }
}
