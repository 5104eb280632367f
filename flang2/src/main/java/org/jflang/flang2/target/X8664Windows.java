package org.jflang.flang2.target;

import java.util.List;
import org.jflang.shared.ilm.IlmExtension;
import org.jflang.shared.ilm.IlmType;

/** The convention of 64-bit Windows: an aggregate travels as an integer, or by address. */
final class X8664Windows implements CallingConvention {
  @Override
  public CallPlan plan(Shape result, List<Shape> arguments) {
    ArgumentPassing returned =
        result.type() == IlmType.I128
            ? ArgumentPassing.InPieces.whole("<2 x i64>", result.bytes())
            : passing(result);
    return new CallPlan(returned, arguments.stream().map(X8664Windows::passing).toList());
  }

  static boolean hasRegisterSize(Shape shape) {
    return shape.bytes() <= Long.BYTES && Long.bitCount(shape.bytes()) == 1;
  }

  private static ArgumentPassing passing(Shape shape) {
    if (shape.isAggregate() || shape.type() == IlmType.I128) {
      return hasRegisterSize(shape) ? shape.asInteger() : new ArgumentPassing.ByAddress();
    }
    return shape.extension() == IlmExtension.UNSIGNED
        ? shape.extended(Integer.BYTES, true)
        : shape.plain();
  }
}
