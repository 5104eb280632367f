package org.jflang.flang1.expand.intrinsic;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.memory.ElementalOperations;
import org.jflang.flang1.expand.memory.OptionalArguments;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ilm.IlmFunction;
import org.jflang.shared.runtime.AngleFunction;
import org.jflang.shared.runtime.RuntimeEntry;

/** The mathematical functions: the C library's where it has them, and else the runtime's. */
public final class ExpandMathematics extends ElementalFamily {
  private static final int DEGREES = 180;
  private static final int HALF_TURNS = 1;

  private final Temporaries temporaries;
  private final ElementalOperations operations;

  public ExpandMathematics(
      ProcedureContext context,
      ArrayValues values,
      Temporaries temporaries,
      ElementalOperations operations,
      OptionalArguments optionals) {
    super(context, values, operations, optionals);
    this.temporaries = temporaries;
    this.operations = operations;
  }

  @Override
  public Value function(Intrinsic id, @AstId int reference) {
    return switch (id) {
      case SIND, SINPI -> angle(reference, AngleFunction.SIN);
      case COSD, COSPI -> angle(reference, AngleFunction.COS);
      case TAND, TANPI -> angle(reference, AngleFunction.TAN);
      case COTAND -> angle(reference, AngleFunction.COTAN);
      case ASIND, ASINPI -> angle(reference, AngleFunction.ASIN);
      case ACOSD, ACOSPI -> angle(reference, AngleFunction.ACOS);
      case ATAND, ATANPI, ATAN2D, ATAN2PI -> angle(reference, AngleFunction.ATAN2);
      case COTAN ->
          arithmetic(
              reference, 1, a -> ops.binary(Operator.DIV, like(a[0], 1), math(IlmFunction.TAN, a)));
      case ERFC_SCALED ->
          arithmetic(
              reference,
              1,
              a ->
                  emit.runtime(
                      isWide(a[0])
                          ? RuntimeEntry.ERFC_SCALED_QUAD
                          : RuntimeEntry.ERFC_SCALED_DOUBLE,
                      a[0]));
      case BESSEL_JN -> arithmetic(reference, 2, a -> bessel(IlmFunction.BESSEL_JN, a[0], a[1]));
      case BESSEL_YN -> arithmetic(reference, 2, a -> bessel(IlmFunction.BESSEL_YN, a[0], a[1]));
      case BESSEL_JN_RANGE -> besselRange(reference, false);
      case BESSEL_YN_RANGE -> besselRange(reference, true);
      default -> arithmetic(reference, 2, a -> math(IlmFunction.valueOf(id.name()), a));
    };
  }

  private boolean isWide(@AstId int real) {
    return types.kind(ast.type(real)) > Double.BYTES;
  }

  private RuntimeEntry angleEntry(@AstId int real) {
    if (types.kind(ast.type(real)) == Float.BYTES) {
      return RuntimeEntry.ANGLE_SINGLE;
    }
    return isWide(real) ? RuntimeEntry.ANGLE_QUAD : RuntimeEntry.ANGLE_DOUBLE;
  }

  private Value angle(@AstId int reference, AngleFunction function) {
    int halfTurn = ast.intrinsicId(reference).name().endsWith("PI") ? HALF_TURNS : DEGREES;
    return arithmetic(
        reference,
        2,
        a ->
            emit.runtime(
                angleEntry(a[0]),
                build.index(function.code()),
                a[0],
                a.length > 1 ? a[1] : build.one,
                build.index(halfTurn)));
  }

  private @AstId int bessel(IlmFunction function, @AstId int order, @AstId int x) {
    return ops.math(ast.type(x), function, ops.convert(order, types.integer(4)), x);
  }

  private Value besselRange(@AstId int reference, boolean secondKind) {
    int first = index(argument(reference, 0));
    int count = emit.save(ops.extent(first, index(argument(reference, 1)), build.one));
    int x = emit.save(scalar(argument(reference, 2)));
    int wide = types.real(isWide(x) ? 2 * Double.BYTES : Double.BYTES);
    View range = temporaries.allocate(wide, NONE, comp.shapes.ofExtents(count));
    emit.runtime(
        isWide(x) ? RuntimeEntry.BESSEL_RANGE_QUAD : RuntimeEntry.BESSEL_RANGE_DOUBLE,
        range.address(),
        first,
        count,
        x,
        secondKind ? build.one : build.zero);
    return operations.converted(range, ast.type(reference));
  }
}
