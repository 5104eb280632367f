package org.jflang.flang1.expand.intrinsic;

import org.jflang.flang1.expand.memory.ElementalOperations;
import org.jflang.flang1.expand.memory.OptionalArguments;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.fold.RealFormat;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ilm.IlmFunction;

/** The functions that take a real apart and put it together. */
public final class ExpandRealModel extends ElementalFamily {
  public ExpandRealModel(
      ProcedureContext context,
      ArrayValues values,
      ElementalOperations operations,
      OptionalArguments optionals) {
    super(context, values, operations, optionals);
  }

  @Override
  public Value function(Intrinsic id, @AstId int reference) {
    int type = ast.type(reference);
    return switch (id) {
      case EXPONENT ->
          arithmetic(
              reference,
              1,
              a ->
                  ops.select(isFinite(a[0]), ops.convert(exponent(a[0]), type), limit(type, true)));
      case FRACTION -> arithmetic(reference, 1, a -> fraction(a[0]));
      case NEAREST -> arithmetic(reference, 2, a -> nearest(a[0], a[1]));
      case RRSPACING ->
          arithmetic(
              reference, 1, a -> scale(absolute(fraction(a[0])), build.index(format(a[0]).digits)));
      case SCALE -> arithmetic(reference, 2, a -> scale(a[0], a[1]));
      case SET_EXPONENT -> arithmetic(reference, 2, a -> scale(fraction(a[0]), a[1]));
      case SPACING -> arithmetic(reference, 1, a -> spacing(a[0]));
      default -> null;
    };
  }

  private @AstId int exponent(@AstId int x) {
    return ops.math(types.integer(4), IlmFunction.EXPONENT, x);
  }

  private @AstId int fraction(@AstId int x) {
    return ifFinite(x, math(IlmFunction.FRACTION, x));
  }

  private @AstId int ifFinite(@AstId int x, @AstId int result) {
    return ops.select(isFinite(x), result, constant(format(x).nan()));
  }

  private @AstId int nearest(@AstId int x, @AstId int direction) {
    int infinity = constant(format(x).infinity());
    return math(
        IlmFunction.NEXT_AFTER,
        x,
        math(IlmFunction.COPY_SIGN, infinity, ops.convert(direction, ast.type(x))));
  }

  private @AstId int scale(@AstId int x, @AstId int power) {
    int bounded = power;
    if (types.kind(ast.type(power)) > Integer.BYTES) {
      bounded =
          ops.max(ops.min(power, like(power, Integer.MAX_VALUE)), like(power, Integer.MIN_VALUE));
    }
    return math(IlmFunction.SCALE, x, ops.convert(bounded, types.integer(4)));
  }

  private @AstId int spacing(@AstId int x) {
    RealFormat format = format(x);
    int power = ops.plusConstant(exponent(x), -format.digits);
    int gap = scale(like(x, 1), ops.max(power, like(power, format.minExponent() - 1L)));
    return ifFinite(x, ops.select(isZero(x), constant(format.tiny()), gap));
  }
}
