package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.SynOperator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;

/** The meanings that the language gives to operators. Each method gives NONE where it has none. */
final class IntrinsicOperations extends ExpressionCheck {

  IntrinsicOperations(CheckExpressions exprs) {
    super(exprs);
  }

  @AstId
  int unary(SynOperator operator, @AstId int operand) {
    int type = ast.type(operand);
    if (operator == SynOperator.NOT) {
      return types.isLogical(type) ? build.unary(Operator.LNOT, operand) : NONE;
    }
    if (!types.isNumeric(type)) {
      return NONE;
    }
    if (operator == SynOperator.NEGATE) {
      return build.unary(Operator.NEG, operand);
    }
    return comp.symbols.isVariable(operand) ? build.parens(operand) : operand;
  }

  /** The operands conform. */
  @AstId
  int binary(SynOperator operator, @AstId int left, @AstId int right) {
    int one = ast.type(left);
    int other = ast.type(right);
    Operator code = code(operator);
    if (isLogical(operator)) {
      return types.isLogical(one) && types.isLogical(other)
          ? converted(code, left, right, types.kind(one) >= types.kind(other) ? one : other)
          : NONE;
    }
    if (types.isCharacter(one) && types.sameTypeAndKind(one, other)) {
      return code == Operator.CAT || isComparison(operator)
          ? build.binary(code, left, right)
          : NONE;
    }
    if (isEquality(operator) && types.isIeeeEnumeration(one) && types.sameTypeAndKind(one, other)) {
      return build.binary(code, build.firstComponent(left), build.firstComponent(right));
    }
    if (isComparison(operator) && (isEnumBeside(one, other) || isEnumBeside(other, one))) {
      return binary(operator, build.enumInteger(left), build.enumInteger(right));
    }
    if (!types.mix(one, other) || code == Operator.CAT) {
      return NONE;
    }
    int common = types.common(one, other);
    if (code == Operator.XTOX && types.isUnsigned(common)) {
      return converted(Operator.XTOI, left, right, common);
    }
    if (code == Operator.XTOX && types.isInteger(other)) {
      return build.binary(Operator.XTOI, build.convert(left, common), right);
    }
    boolean isOrdering = isComparison(operator) && !isEquality(operator);
    return isOrdering && types.isComplex(common) ? NONE : converted(code, left, right, common);
  }

  private boolean isEnumBeside(@DtypeId int type, @DtypeId int other) {
    return (types.isEnum(type) && types.sameTypeAndKind(type, other))
        || (types.isInteroperableEnum(type) && types.isInteger(other));
  }

  private @AstId int converted(
      Operator code, @AstId int left, @AstId int right, @DtypeId int type) {
    return build.binary(code, build.convert(left, type), build.convert(right, type));
  }

  /** Logical and typeless values count as integers, on which .NOT. works bit by bit. */
  @AstId
  int extendedUnary(SynOperator operator, @AstId int operand, @Position int position) {
    int standard = unary(operator, operand);
    if (standard != NONE || !isBits(operand)) {
      return standard;
    }
    int integer = exprs.asInteger(operand, position);
    return operator == SynOperator.NOT
        ? bitwise("not", position, integer)
        : unary(operator, integer);
  }

  /** The same for two operands; a typeless one, or a string, first takes the other's type. */
  @AstId
  int extendedBinary(
      SynOperator operator, @AstId int givenLeft, @AstId int givenRight, @Position int position) {
    int left = typedLike(givenLeft, givenRight, operator, position);
    int right = typedLike(givenRight, left, operator, position);
    if (exprs.failed(left, right)) {
      return build.error();
    }
    int standard = binary(operator, left, right);
    if (standard != NONE) {
      return standard;
    }
    if (isEquality(operator)
        && types.isLogical(ast.type(left))
        && types.isLogical(ast.type(right))) {
      comp.messages.nonstandard(position, "comparing logical values with == or /=");
      return binary(operator == SynOperator.EQ ? SynOperator.EQV : SynOperator.NEQV, left, right);
    }
    if (isLogical(operator)) {
      return isBits(left) && isBits(right) ? bitwise(operator, left, right, position) : NONE;
    }
    return binary(operator, asNumber(left, position), asNumber(right, position));
  }

  private @AstId int typedLike(
      @AstId int operand, @AstId int other, SynOperator operator, @Position int position) {
    int type = ast.type(other);
    if (isEquality(operator) && exprs.conversions.isString(operand) && types.isNumeric(type)) {
      return exprs.convertForAssignment(operand, type, position);
    }
    if (ast.type(operand) != types.typeless) {
      return operand;
    }
    if (operator == SynOperator.CONCATENATE) {
      return exprs.conversions.standalone(operand, position);
    }
    return type == types.typeless || (isLogical(operator) && types.isLogical(type))
        ? exprs.asInteger(operand, position)
        : exprs.convertForAssignment(operand, type, position);
  }

  private @AstId int asNumber(@AstId int operand, @Position int position) {
    return types.isLogical(ast.type(operand)) ? exprs.asInteger(operand, position) : operand;
  }

  private boolean isBits(@AstId int operand) {
    int type = ast.type(operand);
    return types.isInteger(type) || types.isLogical(type) || type == types.typeless;
  }

  private @AstId int bitwise(
      SynOperator operator, @AstId int left, @AstId int right, @Position int position) {
    int one = asNumber(left, position);
    int other = asNumber(right, position);
    int type = types.common(ast.type(one), ast.type(other));
    String function =
        switch (operator) {
          case AND -> "iand";
          case OR -> "ior";
          default -> "ieor";
        };
    int result = bitwise(function, position, build.convert(one, type), build.convert(other, type));
    return operator == SynOperator.EQV ? bitwise("not", position, result) : result;
  }

  private @AstId int bitwise(String function, @Position int position, @AstId int... operands) {
    comp.messages.nonstandard(position, "a logical operation on integers");
    return exprs.references.intrinsic(function, position, operands);
  }

  private static boolean isLogical(SynOperator operator) {
    return switch (operator) {
      case NOT, AND, OR, EQV, NEQV -> true;
      default -> false;
    };
  }

  private static boolean isEquality(SynOperator operator) {
    return operator == SynOperator.EQ || operator == SynOperator.NE;
  }

  private static boolean isComparison(SynOperator operator) {
    return switch (operator) {
      case EQ, NE, LT, LE, GT, GE -> true;
      default -> false;
    };
  }

  private static Operator code(SynOperator operator) {
    return switch (operator) {
      case IDENTITY, ADD -> Operator.ADD;
      case NEGATE, SUBTRACT -> Operator.SUB;
      case NOT -> Operator.LNOT;
      case POWER -> Operator.XTOX;
      case MULTIPLY -> Operator.MUL;
      case DIVIDE -> Operator.DIV;
      case CONCATENATE -> Operator.CAT;
      case EQ -> Operator.EQ;
      case NE -> Operator.NE;
      case LT -> Operator.LT;
      case LE -> Operator.LE;
      case GT -> Operator.GT;
      case GE -> Operator.GE;
      case AND -> Operator.LAND;
      case OR -> Operator.LOR;
      case EQV -> Operator.LEQV;
      case NEQV -> Operator.LNEQV;
    };
  }
}
