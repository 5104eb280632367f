package org.jflang.flang2.target;

import java.util.List;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;

/** The ELFv2 convention of 64-bit PowerPC. */
final class PowerPc64 implements CallingConvention {
  private static final int HOMOGENEOUS_LIMIT = 8;
  private static final int QUADWORD = 16;
  private static final int REGISTER_AREA = 64;

  @Override
  public CallPlan plan(Shape result, List<Shape> arguments) {
    ArgumentPassing returned =
        result.bytes() > QUADWORD && !fitsRealRegisters(result)
            ? new ArgumentPassing.ByAddress()
            : passing(result);
    return new CallPlan(returned, arguments.stream().map(PowerPc64::passing).toList());
  }

  /** A pair of doubles takes two of them. */
  private static boolean fitsRealRegisters(Shape shape) {
    return shape.isHomogeneous(HOMOGENEOUS_LIMIT)
        && (shape.scalars().get(0).type() != IlmType.F64X2
            || shape.isHomogeneous(HOMOGENEOUS_LIMIT / 2));
  }

  private static ArgumentPassing passing(Shape shape) {
    if (!shape.isAggregate()) {
      return shape.extended(Long.BYTES, false);
    }
    if (IlmTypes.isComplex(shape.type()) || shape.bytes() == 0) {
      return shape.asScalars();
    }
    if (fitsRealRegisters(shape)) {
      return shape.asReals();
    }
    int unit = shape.alignment() == QUADWORD ? QUADWORD : Long.BYTES;
    return shape.bytes() > REGISTER_AREA
        ? new ArgumentPassing.OnStack(unit)
        : shape.asIntegers(unit);
  }
}
