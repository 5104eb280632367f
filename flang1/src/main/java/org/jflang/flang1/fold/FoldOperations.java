package org.jflang.flang1.fold;

import static org.jflang.shared.ids.Ids.NONE;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Const;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;

/** The intrinsic operators, on scalar constants. A result that has no value is NONE. */
public final class FoldOperations {
  private final Const consts;
  private final Compilation comp;
  private final Types types;
  private final ScalarConstants scalars;

  public FoldOperations(Compilation comp) {
    this.comp = comp;
    consts = comp.consts;
    types = comp.types;
    scalars = new ScalarConstants(comp);
  }

  public @ConstId int unary(Operator operator, @ConstId int operand) {
    int type = consts.type(operand);
    if (operator == Operator.LNOT && types.isLogical(type)) {
      return scalars.of(type, !scalars.truth(operand));
    }
    if (operator != Operator.NEG) {
      return NONE;
    }
    return switch (consts.kind(operand)) {
      case INTEGER -> scalars.of(type, scalars.integer(operand).negate());
      case REAL -> scalars.of(scalars.real(operand).negate());
      case COMPLEX -> scalars.of(scalars.complex(operand).negate());
      default -> NONE;
    };
  }

  /** The operands have one type and kind, but for XTOI's exponent. */
  public @ConstId int binary(Operator operator, @ConstId int left, @ConstId int right) {
    int type = consts.type(left);
    if (!types.isNumeric(type) && !types.isLogical(type) && !types.isCharacter(type)) {
      return NONE;
    }
    return switch (operator) {
      case EQ, NE, LT, LE, GT, GE -> scalars.of(types.defaultLogical, holds(operator, left, right));
      case LAND -> scalars.of(type, scalars.truth(left) && scalars.truth(right));
      case LOR -> scalars.of(type, scalars.truth(left) || scalars.truth(right));
      case LEQV -> scalars.of(type, scalars.truth(left) == scalars.truth(right));
      case LNEQV -> scalars.of(type, scalars.truth(left) != scalars.truth(right));
      case CAT ->
          scalars.ofBytes(
              types.kind(type), consts.characterBytes(left) + consts.characterBytes(right));
      default ->
          switch (consts.kind(left)) {
            case INTEGER -> onIntegers(operator, type, left, right);
            case REAL -> onReals(operator, scalars.real(left), right);
            case COMPLEX -> onComplex(operator, scalars.complex(left), right);
            default -> NONE;
          };
    };
  }

  /** Whether a comparison is true. */
  public boolean holds(Operator comparison, @ConstId int left, @ConstId int right) {
    if (types.isComplex(consts.type(left))) {
      boolean equal =
          holds(Operator.EQ, consts.complexReal(left), consts.complexReal(right))
              && holds(Operator.EQ, consts.complexImaginary(left), consts.complexImaginary(right));
      return equal == (comparison == Operator.EQ);
    }
    if (isNaN(left) || isNaN(right)) {
      return comparison == Operator.NE;
    }
    int order = order(left, right);
    return switch (comparison) {
      case EQ -> order == 0;
      case LT -> order < 0;
      case LE -> order <= 0;
      case GT -> order > 0;
      case GE -> order >= 0;
      default -> order != 0;
    };
  }

  public boolean isNaN(@ConstId int value) {
    return types.isReal(consts.type(value)) && scalars.real(value).isNaN();
  }

  private int order(@ConstId int left, @ConstId int right) {
    return switch (comp.dtypes.kind(consts.type(left))) {
      case INTEGER, UNSIGNED -> scalars.integer(left).compareTo(scalars.integer(right));
      case REAL -> scalars.real(left).compare(scalars.real(right));
      case LOGICAL -> Boolean.compare(scalars.truth(left), scalars.truth(right));
      default -> {
        long length =
            Math.max(
                types.constantLength(consts.type(left)), types.constantLength(consts.type(right)));
        yield Arrays.compareUnsigned(
            scalars.characters(scalars.withLength(left, length)),
            scalars.characters(scalars.withLength(right, length)));
      }
    };
  }

  private @ConstId int onIntegers(
      Operator operator, @DtypeId int type, @ConstId int left, @ConstId int right) {
    BigInteger x = scalars.integer(left);
    BigInteger y = scalars.integer(right);
    return switch (operator) {
      case ADD -> scalars.of(type, x.add(y));
      case SUB -> scalars.of(type, x.subtract(y));
      case MUL -> scalars.of(type, x.multiply(y));
      case DIV -> y.signum() == 0 ? NONE : scalars.of(type, x.divide(y));
      default -> integerPower(type, x, y);
    };
  }

  private @ConstId int integerPower(@DtypeId int type, BigInteger base, BigInteger exponent) {
    if (exponent.signum() < 0 && !base.abs().equals(BigInteger.ONE)) {
      return base.signum() == 0 ? NONE : scalars.of(type, 0);
    }
    BigInteger modulus = BigInteger.ONE.shiftLeft(scalars.bitSize(type));
    return scalars.of(type, base.modPow(exponent.abs(), modulus));
  }

  private @ConstId int onReals(Operator operator, Real x, @ConstId int right) {
    return switch (operator) {
      case ADD -> scalars.of(x.add(scalars.real(right)));
      case SUB -> scalars.of(x.subtract(scalars.real(right)));
      case MUL -> scalars.of(x.multiply(scalars.real(right)));
      case DIV -> scalars.of(x.divide(scalars.real(right)));
      case XTOI -> ofReal(RealFunctions.power(x, scalars.integer(right)));
      default -> ofReal(RealFunctions.power(x, scalars.real(right)));
    };
  }

  private @ConstId int onComplex(Operator operator, Complex x, @ConstId int right) {
    if (operator == Operator.XTOI) {
      return ofComplex(ComplexFunctions.power(x, scalars.integer(right)));
    }
    Complex y = scalars.complex(right);
    return switch (operator) {
      case ADD -> scalars.of(x.add(y));
      case SUB -> scalars.of(x.add(y.negate()));
      case MUL -> scalars.of(x.multiply(y));
      case DIV ->
          y.imaginary().isZero() || (x.isFinite() && y.isFinite()) ? scalars.of(x.divide(y)) : NONE;
      default -> ofComplex(ComplexFunctions.power(x, y));
    };
  }

  public @ConstId int ofReal(Optional<Real> value) {
    return value.isPresent() ? scalars.of(value.get()) : NONE;
  }

  public @ConstId int ofComplex(Optional<Complex> value) {
    return value.isPresent() ? scalars.of(value.get()) : NONE;
  }
}
