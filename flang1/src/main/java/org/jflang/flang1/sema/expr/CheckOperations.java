package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Map;
import org.jflang.flang1.parse.Operators;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.SynKind;
import org.jflang.flang1.tables.SynOperator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** Operations. An operator has its standard meaning, else a defined one, else an extension's. */
final class CheckOperations extends ExpressionCheck {
  /** Defined operators that are intrinsic where the program does not define them. */
  private static final int LONG_CHAIN = 64;

  private static final Map<String, SynOperator> ABBREVIATIONS =
      Map.of(
          "operator(.xor.)", SynOperator.NEQV,
          "operator(.x.)", SynOperator.NEQV,
          "operator(.a.)", SynOperator.AND,
          "operator(.o.)", SynOperator.OR,
          "operator(.n.)", SynOperator.NOT);

  private final IntrinsicOperations intrinsic;

  CheckOperations(CheckExpressions exprs) {
    super(exprs);
    intrinsic = new IntrinsicOperations(exprs);
  }

  @AstId
  int unary(Scope scope, @SynId int operation) {
    boolean isDefined = syn.is(operation, SynKind.DEFINED_UNARY);
    SynOperator operator = isDefined ? null : syn.unaryOperator(operation);
    int operand = isDefined ? syn.definedUnaryOperand(operation) : syn.unaryOperand(operation);
    if (operator == SynOperator.NEGATE && syn.is(operand, SynKind.INTEGER_LITERAL)) {
      return exprs.literals.integer(scope, operand, true);
    }
    int value = exprs.check(scope, operand);
    if (exprs.failed(value)) {
      return value;
    }
    int result = isDefined ? NONE : intrinsic.unary(operator, value);
    if (result != NONE) {
      return result;
    }
    int position = syn.position(operation);
    String name =
        isDefined
            ? syn.nameText(syn.definedUnaryOperator(operation))
            : Operators.genericName(operator);
    result = exprs.generics.operation(scope, name, position, value);
    operator = ABBREVIATIONS.getOrDefault(name, operator);
    if (result == NONE && operator != null) {
      result = intrinsic.extendedUnary(operator, value, position);
    }
    if (result == NONE) {
      messages.badOperand(position, name, exprs.describe(value));
      exprs.generics.listOperations(scope, name, position, value);
      return build.error();
    }
    return result;
  }

  /** Goes along `a+b+c+...` in a loop, since such a chain may be of any length. */
  @AstId
  int binary(Scope scope, @SynId int operation) {
    SynList chain = new SynList();
    int leftmost = operation;
    while (syn.is(leftmost, SynKind.BINARY) || syn.is(leftmost, SynKind.DEFINED_BINARY)) {
      chain.add(leftmost);
      leftmost =
          syn.is(leftmost, SynKind.BINARY)
              ? syn.binaryLeft(leftmost)
              : syn.definedBinaryLeft(leftmost);
    }
    int value = exprs.check(scope, leftmost);
    boolean isLong = chain.size() > LONG_CHAIN;
    AstList strings = new AstList();
    while (!chain.isEmpty()) {
      int link = chain.removeLast();
      boolean isDefined = syn.is(link, SynKind.DEFINED_BINARY);
      int right =
          exprs.check(scope, isDefined ? syn.definedBinaryRight(link) : syn.binaryRight(link));
      if (isLong
          && !isDefined
          && syn.binaryOperator(link) == SynOperator.CONCATENATE
          && areConstantStrings(value, right)) {
        strings.add(right);
      } else {
        value = combine(scope, link, appended(value, strings), right);
      }
    }
    return appended(value, strings);
  }

  private boolean areConstantStrings(@AstId int one, @AstId int other) {
    return comp.consts.is(ast.alias(one), ConstKind.CHARACTER)
        && comp.consts.is(ast.alias(other), ConstKind.CHARACTER)
        && types.kind(ast.type(one)) == types.kind(ast.type(other));
  }

  /** Empties the list. Joined from the left, each of its prefixes would be kept as a constant. */
  private @AstId int appended(@AstId int first, AstList strings) {
    int all =
        strings.isEmpty()
            ? first
            : intrinsic.binary(SynOperator.CONCATENATE, first, joined(strings, 0, strings.size()));
    strings.clear();
    return all;
  }

  private @AstId int joined(AstList strings, int from, int to) {
    int middle = (from + to) / 2;
    return middle == from
        ? strings.get(from)
        : intrinsic.binary(
            SynOperator.CONCATENATE, joined(strings, from, middle), joined(strings, middle, to));
  }

  private @AstId int combine(Scope scope, @SynId int operation, @AstId int left, @AstId int right) {
    boolean isDefined = syn.is(operation, SynKind.DEFINED_BINARY);
    SynOperator operator = isDefined ? null : syn.binaryOperator(operation);
    if (exprs.failed(left, right)) {
      return build.error();
    }
    int position = syn.position(operation);
    boolean conform = comp.shapes.mayConform(ast.shape(left), ast.shape(right));
    int result = isDefined || !conform ? NONE : intrinsic.binary(operator, left, right);
    if (operator == SynOperator.DIVIDE
        && types.isIntegral(ast.type(result))
        && comp.constants.isZero(right)) {
      messages.divisionByZero(position);
    }
    if (result != NONE) {
      exprs.arithmetic.checkOperation(operation, result, left, right);
      exprs.associationRules.checkEnumMixing(ast.type(left), right, position);
      exprs.associationRules.checkEnumMixing(ast.type(right), left, position);
      return result;
    }
    String name =
        isDefined
            ? syn.nameText(syn.definedBinaryOperator(operation))
            : Operators.genericName(operator);
    result = exprs.generics.operation(scope, name, position, left, right);
    operator = ABBREVIATIONS.getOrDefault(name, operator);
    if (result == NONE && operator != null) {
      result =
          exprs.checkConformance(ast.shape(left), ast.shape(right), position)
              ? intrinsic.extendedBinary(operator, left, right, position)
              : build.error();
    }
    if (result == NONE) {
      messages.badOperands(position, name, exprs.describe(left), exprs.describe(right));
      exprs.generics.listOperations(scope, name, position, left, right);
      return build.error();
    }
    return result;
  }

  @AstId
  int parentheses(Scope scope, @SynId int parentheses) {
    int operand = exprs.check(scope, syn.parenthesesOperand(parentheses));
    return exprs.failed(operand) || ast.type(operand) == types.typeless
        ? operand
        : build.parens(operand);
  }
}
