package org.jflang.flang1.intrinsics;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.fold.AngleUnit;
import org.jflang.flang1.fold.BesselFunctions;
import org.jflang.flang1.fold.ComplexFunctions;
import org.jflang.flang1.fold.ElementaryFunction;
import org.jflang.flang1.fold.FoldOperations;
import org.jflang.flang1.fold.RealFunctions;
import org.jflang.flang1.fold.ScalarConstants;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.shared.ids.ConstId;

/** The mathematical functions, on scalar constants. */
final class FoldMathematical {
  private final Compilation comp;
  private final ScalarConstants scalars;
  private final FoldOperations operations;

  FoldMathematical(Compilation comp) {
    this.comp = comp;
    scalars = new ScalarConstants(comp);
    operations = new FoldOperations(comp);
  }

  @ConstId
  int fold(Intrinsic id, @ConstId int[] args) {
    return switch (id) {
      case ATAN2, ATAN2D, ATAN2PI ->
          operations.ofReal(
              RealFunctions.angle(scalars.real(args[0]), scalars.real(args[1]), unit(id)));
      case HYPOT ->
          operations.ofReal(RealFunctions.hypot(scalars.real(args[0]), scalars.real(args[1])));
      case BESSEL_J0, BESSEL_Y0 -> bessel(id == Intrinsic.BESSEL_Y0, 0, args[0]);
      case BESSEL_J1, BESSEL_Y1 -> bessel(id == Intrinsic.BESSEL_Y1, 1, args[0]);
      case BESSEL_JN, BESSEL_YN ->
          bessel(id == Intrinsic.BESSEL_YN, scalars.clamped(args[0]), args[1]);
      default ->
          comp.types.isComplex(comp.consts.type(args[0]))
              ? operations.ofComplex(ComplexFunctions.apply(function(id), scalars.complex(args[0])))
              : operations.ofReal(
                  RealFunctions.apply(function(id), scalars.real(args[0]), unit(id)));
    };
  }

  @ConstId
  int bessel(boolean secondKind, long order, @ConstId int x) {
    return order < 0
        ? NONE
        : operations.ofReal(BesselFunctions.apply(secondKind, order, scalars.real(x)));
  }

  private static AngleUnit unit(Intrinsic id) {
    if (id.name().endsWith("PI")) {
      return AngleUnit.HALF_TURNS;
    }
    boolean inDegrees = id != Intrinsic.ERFC_SCALED && id.name().endsWith("D");
    return inDegrees ? AngleUnit.DEGREES : AngleUnit.RADIANS;
  }

  private static ElementaryFunction function(Intrinsic id) {
    String name = id.name();
    int suffix =
        switch (unit(id)) {
          case RADIANS -> 0;
          case DEGREES -> "D".length();
          case HALF_TURNS -> "PI".length();
        };
    return ElementaryFunction.valueOf(name.substring(0, name.length() - suffix));
  }
}
