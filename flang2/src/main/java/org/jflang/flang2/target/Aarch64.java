package org.jflang.flang2.target;

import java.util.List;

/**
 * AAPCS64, on Linux and Windows. LLVM keeps an array's elements together when registers run out.
 */
final class Aarch64 implements CallingConvention {
  private static final int HOMOGENEOUS_LIMIT = 4;
  private static final int REGISTER_PAIR = 16;

  @Override
  public CallPlan plan(Shape result, List<Shape> arguments) {
    return new CallPlan(passing(result), arguments.stream().map(Aarch64::passing).toList());
  }

  private static ArgumentPassing passing(Shape shape) {
    if (!shape.isAggregate()) {
      return shape.plain();
    }
    if (shape.bytes() == 0) {
      return shape.asScalars();
    }
    if (shape.isHomogeneous(HOMOGENEOUS_LIMIT)) {
      return shape.asReals();
    }
    if (shape.bytes() > REGISTER_PAIR) {
      return new ArgumentPassing.ByAddress();
    }
    return shape.alignment() == REGISTER_PAIR ? shape.asInteger() : shape.asIntegers(Long.BYTES);
  }
}
