package org.jflang.flang1.lower;

import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmBuilder;
import org.jflang.shared.ilm.IlmCondition;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;

/** The operators on UNSIGNED values. ILM's integers have no sign; its operators have. */
final class UnsignedOperations {
  private final IlmBuilder code;

  UnsignedOperations(IlmBuilder code) {
    this.code = code;
  }

  @IlmId
  int binary(Operator operator, @IlmId int left, @IlmId int right) {
    return switch (operator) {
      case ADD -> code.binary(IlmBinary.ADD, left, right);
      case SUB -> code.binary(IlmBinary.SUBTRACT, left, right);
      case MUL -> code.binary(IlmBinary.MULTIPLY, left, right);
      case DIV -> machine(IlmBinary.DIVIDE, left, right);
      case XTOI -> code.binary(IlmBinary.POWER, left, positiveExponent(right));
      case EQ -> code.compare(IlmCondition.EQUAL, left, right);
      case NE -> code.compare(IlmCondition.NOT_EQUAL, left, right);
      case LT -> code.compare(IlmCondition.BELOW, left, right);
      case LE -> code.compare(IlmCondition.BELOW_OR_EQUAL, left, right);
      case GT -> code.compare(IlmCondition.ABOVE, left, right);
      case GE -> code.compare(IlmCondition.ABOVE_OR_EQUAL, left, right);
      default -> throw new IllegalStateException("operator " + operator + " takes no UNSIGNED");
    };
  }

  @IlmId
  int machine(IlmBinary operator, @IlmId int left, @IlmId int right) {
    return switch (operator) {
      case DIVIDE -> code.binary(IlmBinary.UNSIGNED_DIVIDE, left, right);
      case REMAINDER ->
          code.binary(
              IlmBinary.SUBTRACT,
              left,
              code.binary(IlmBinary.MULTIPLY, machine(IlmBinary.DIVIDE, left, right), right));
      case MINIMUM -> code.select(binary(Operator.LT, left, right), left, right);
      case MAXIMUM -> code.select(binary(Operator.GT, left, right), left, right);
      default -> code.binary(operator, left, right);
    };
  }

  /**
   * Moves the highest of n bits one place down. That changes no power: those of an odd number
   * repeat after 2**(n-2), and those of an even one are zero by then.
   */
  private @IlmId int positiveExponent(@IlmId int exponent) {
    IlmType type = code.type(exponent);
    int one = code.integer(type, 1);
    int highest =
        code.binary(
            IlmBinary.AND,
            exponent,
            code.binary(IlmBinary.SHIFT_LEFT, one, code.integer(type, IlmTypes.bits(type) - 1L)));
    return code.binary(
        IlmBinary.OR,
        code.binary(IlmBinary.XOR, exponent, highest),
        code.binary(IlmBinary.SHIFT_RIGHT, highest, one));
  }
}
