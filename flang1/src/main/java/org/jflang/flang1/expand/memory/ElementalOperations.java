package org.jflang.flang1.expand.memory;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.DtypeId;

/** Binary operations and conversions, on values of any rank. */
public final class ElementalOperations extends AbstractExpander {
  private final ArrayValues values;
  private final StringExpressions stringExpressions;

  public ElementalOperations(
      ProcedureContext context, ArrayValues values, StringExpressions stringExpressions) {
    super(context);
    this.values = values;
    this.stringExpressions = stringExpressions;
  }

  /** Any binary operation but concatenation. */
  public Value operate(Operator operator, @DtypeId int type, Value left, Value right) {
    if (types.isCharacter(left.type())) {
      return values.elemental(
          type,
          NONE,
          pair -> register(stringExpressions.compare(operator, (View) pair[0], (View) pair[1])),
          left,
          right);
    }
    return values.arithmetic(type, pair -> ops.binary(operator, pair[0], pair[1]), left, right);
  }

  /** Converts each element to another type or kind. */
  public Value converted(Value operand, @DtypeId int type) {
    if (types.sameTypeAndKind(operand.type(), type)) {
      return operand;
    }
    if (types.isCharacter(type)) {
      return values.elemental(
          type,
          operand.length(),
          scalars -> stringExpressions.convertKind((View) scalars[0], type),
          operand);
    }
    return values.arithmetic(type, operands -> ops.convert(operands[0], type), operand);
  }
}
