package org.jflang.flang1.expand.expression;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.memory.ElementalOperations;
import org.jflang.flang1.expand.memory.StringExpressions;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;

/** Unary, binary and conditional expressions, parentheses and conversions. */
public final class ExpandOperator extends AbstractExpander {
  private final DynamicTypes dynamicTypes;
  private final ArrayValues values;
  private final Temporaries temporaries;
  private final StringExpressions stringExpressions;
  private final ElementalOperations operations;

  public ExpandOperator(
      ProcedureContext context,
      DynamicTypes dynamicTypes,
      ArrayValues values,
      Temporaries temporaries,
      StringExpressions stringExpressions,
      ElementalOperations operations) {
    super(context);
    this.dynamicTypes = dynamicTypes;
    this.values = values;
    this.temporaries = temporaries;
    this.stringExpressions = stringExpressions;
    this.operations = operations;
  }

  Value unary(@AstId int expr) {
    Operator operator = ast.unaryOperator(expr);
    int operand = ast.unaryOperand(expr);
    return switch (operator) {
      case LOC -> register(ops.convert(locationOf(operand), ast.type(expr)));
      case REF, VAL -> value(operand);
      default ->
          values.arithmetic(
              ast.type(expr), operands -> ops.unary(operator, operands[0]), value(operand));
    };
  }

  /** Walks down the left side in a loop, since {@code a+b+c+...} may be very long. */
  Value binary(@AstId int expr) {
    if (ast.binaryOperator(expr) == Operator.CAT) {
      return stringExpressions.concatenation(ast.type(expr), stringExpressions.operandsOf(expr));
    }
    AstList chain = new AstList();
    int leftmost = expr;
    while (ast.is(leftmost, AstKind.BINARY)
        && ast.binaryOperator(leftmost) != Operator.CAT
        && ast.alias(leftmost) == NONE) {
      chain.add(leftmost);
      leftmost = ast.binaryLeft(leftmost);
    }
    Value result = stringExpressions.unpadded(leftmost);
    while (!chain.isEmpty()) {
      int operation = chain.removeLast();
      result =
          operations.operate(
              ast.binaryOperator(operation),
              ast.type(operation),
              result,
              stringExpressions.unpadded(ast.binaryRight(operation)));
    }
    return result;
  }

  Value parenthesised(Value operand) {
    int type = operand.type();
    if (types.isReal(type) || types.isComplex(type)) {
      return values.arithmetic(type, operands -> build.parens(operands[0]), operand);
    }
    if (types.fitsRegister(type)) {
      return values.arithmetic(type, operands -> operands[0], operand);
    }
    if (operand.reads().isEmpty()) {
      return operand instanceof View view
          ? view.withLowers(comp.shd.lowers(view.shape()))
          : operand;
    }
    return values.elemental(
        type, operand.length(), scalars -> temporaries.copy(scalars[0]), operand);
  }

  Value conditional(@AstId int expr) {
    int type = ast.type(expr);
    if (ast.shape(expr) != NONE || types.hasVariableLength(type) || types.isPolymorphic(type)) {
      return new VaryingChoice(context, dynamicTypes, values, temporaries, expr).evaluate();
    }
    int length = types.isCharacter(type) ? build.index(types.constantLength(type)) : NONE;
    return temporaries.choose(
        scalar(ast.conditionalCondition(expr)),
        type,
        length,
        () -> value(ast.conditionalIfTrue(expr)),
        () -> value(ast.conditionalIfFalse(expr)));
  }

  Value conversion(@AstId int expr) {
    return operations.converted(value(ast.convertOperand(expr)), ast.type(expr));
  }
}
