package org.jflang.flang1.intrinsics;

import static org.jflang.shared.ids.Ids.NONE;

import java.math.RoundingMode;
import org.jflang.flang1.fold.Complex;
import org.jflang.flang1.fold.ConstantConversions;
import org.jflang.flang1.fold.FoldOperations;
import org.jflang.flang1.fold.Real;
import org.jflang.flang1.fold.RealFormat;
import org.jflang.flang1.fold.RealFunctions;
import org.jflang.flang1.fold.ScalarConstants;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;

/** The numeric functions, on scalar constants. */
final class FoldNumeric {
  private final Compilation comp;
  private final Types types;
  private final ScalarConstants scalars;
  private final ConstantConversions values;
  private final FoldOperations operations;

  FoldNumeric(Compilation comp) {
    this.comp = comp;
    types = comp.types;
    scalars = new ScalarConstants(comp);
    values = new ConstantConversions(comp);
    operations = new FoldOperations(comp);
  }

  @ConstId
  int arithmetic(Intrinsic id, @DtypeId int type, @ConstId int[] args) {
    int a = args[0];
    return switch (id) {
      case ABS -> abs(a);
      case AIMAG -> comp.consts.complexImaginary(a);
      case CONJG -> scalars.of(scalars.complex(a).conjugate());
      case CMPLX -> values.complex(a, args[1], type);
      case AINT -> whole(a, RoundingMode.DOWN, type);
      case ANINT -> whole(a, RoundingMode.HALF_UP, type);
      case CEILING -> values.toInteger(scalars.real(a), RoundingMode.CEILING, type);
      case FLOOR -> values.toInteger(scalars.real(a), RoundingMode.FLOOR, type);
      case NINT -> values.toInteger(scalars.real(a), RoundingMode.HALF_UP, type);
      case DIM ->
          operations.holds(Operator.LE, a, args[1])
              ? zero(type)
              : operations.binary(Operator.SUB, a, args[1]);
      case DPROD ->
          operations.binary(Operator.MUL, values.convert(a, type), values.convert(args[1], type));
      case MAX -> extreme(Operator.GT, args);
      case MIN -> extreme(Operator.LT, args);
      case MERGE -> scalars.truth(args[2]) ? a : args[1];
      case MOD -> mod(a, args[1]);
      case MODULO -> modulo(a, args[1]);
      case SIGN -> isNegative(a) == isNegative(args[1]) ? a : operations.unary(Operator.NEG, a);
      case ISNAN -> scalars.of(type, operations.isNaN(a));
      case IS_IOSTAT_END -> scalars.of(type, scalars.clamped(a) == IoStatus.END);
      case IS_IOSTAT_EOR -> scalars.of(type, scalars.clamped(a) == IoStatus.END_OF_RECORD);
      default -> throw new IllegalArgumentException(id.name());
    };
  }

  private @ConstId int zero(@DtypeId int type) {
    return values.convert(scalars.of(types.index, 0), type);
  }

  private boolean isNegative(@ConstId int value) {
    return types.isIntegral(comp.consts.type(value))
        ? scalars.integer(value).signum() < 0
        : scalars.real(value).isNegative();
  }

  private @ConstId int abs(@ConstId int value) {
    if (types.isComplex(comp.consts.type(value))) {
      Complex z = scalars.complex(value);
      return operations.ofReal(RealFunctions.hypot(z.real(), z.imaginary()));
    }
    return isNegative(value) ? operations.unary(Operator.NEG, value) : value;
  }

  private @ConstId int whole(@ConstId int value, RoundingMode mode, @DtypeId int type) {
    return scalars.of(scalars.real(value).toWhole(mode).to(scalars.format(type)));
  }

  /**
   * As at run time, a NaN after the first argument loses, and a string is padded to the longest.
   */
  private @ConstId int extreme(Operator beats, @ConstId int[] args) {
    boolean isString = types.isCharacter(comp.consts.type(args[0]));
    int best = args[0];
    long length = 0;
    for (int value : args) {
      best = operations.holds(beats, value, best) ? value : best;
      length = isString ? Math.max(length, types.constantLength(comp.consts.type(value))) : 0;
    }
    return isString ? scalars.withLength(best, length) : best;
  }

  private @ConstId int mod(@ConstId int a, @ConstId int p) {
    int type = comp.consts.type(a);
    if (operations.holds(Operator.EQ, p, zero(type))) {
      return NONE;
    }
    return types.isIntegral(type)
        ? scalars.of(type, scalars.integer(a).remainder(scalars.integer(p)))
        : scalars.of(scalars.real(a).remainder(scalars.real(p)));
  }

  private @ConstId int modulo(@ConstId int a, @ConstId int p) {
    int rest = mod(a, p);
    if (rest == NONE || isNegative(rest) == isNegative(p)) {
      return rest;
    }
    return operations.holds(Operator.EQ, rest, zero(comp.consts.type(a)))
        ? operations.unary(Operator.NEG, rest)
        : operations.binary(Operator.ADD, rest, p);
  }

  @ConstId
  int outOfRange(@DtypeId int type, @ConstId int x, @DtypeId int mold, @ConstId int round) {
    boolean fromInteger = types.isIntegral(comp.consts.type(x));
    boolean outside;
    if (types.isReal(mold)) {
      outside = values.isInfinite(values.convert(x, mold)) && !values.isInfinite(x);
    } else if (fromInteger) {
      outside = !scalars.fits(mold, scalars.integer(x));
    } else {
      RoundingMode mode =
          round != NONE && scalars.truth(round) ? RoundingMode.HALF_UP : RoundingMode.DOWN;
      outside = values.toInteger(scalars.real(x), mode, mold) == NONE;
    }
    return scalars.of(type, outside);
  }

  @ConstId
  int model(Intrinsic id, @DtypeId int type, @ConstId int[] args) {
    Real x = scalars.real(args[0]);
    RealFormat format = x.format();
    if (id == Intrinsic.EXPONENT) {
      long huge = Long.MAX_VALUE >> (Long.SIZE - scalars.bitSize(type));
      return scalars.of(type, x.isFinite() ? x.exponent() : huge);
    }
    Real fraction = x.isFinite() ? x.scale(-x.exponent()) : format.nan();
    return scalars.of(
        switch (id) {
          case FRACTION -> fraction;
          case RRSPACING -> fraction.abs().scale(format.digits);
          case NEAREST -> x.next(!scalars.real(args[1]).isNegative());
          case SCALE -> x.scale(power(args[1]));
          case SET_EXPONENT -> fraction.scale(power(args[1]));
          case SPACING -> x.isFinite() ? spacing(x) : format.nan();
          default -> throw new IllegalArgumentException(id.name());
        });
  }

  private long power(@ConstId int value) {
    return Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, scalars.clamped(value)));
  }

  private static Real spacing(Real x) {
    RealFormat format = x.format();
    return x.isZero()
        ? format.tiny()
        : format.powerOfTwo(Math.max(x.exponent() - format.digits, format.minExponent() - 1));
  }
}
