package org.jflang.flang2.target;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang2.target.Shape.Scalar;
import org.jflang.shared.ilm.IlmType;

/**
 * The LP64D conventions of RISC-V and LoongArch. An aggregate of one or two scalars, one of them
 * real, travels as those scalars while there are registers for them.
 */
final class FlatteningConvention implements CallingConvention {
  private static final int REGISTERS_OF_EACH_SORT = 8;
  private static final int REGISTER_PAIR = 16;

  private final boolean charIsSigned;

  FlatteningConvention(boolean charIsSigned) {
    this.charIsSigned = charIsSigned;
  }

  @Override
  public CallPlan plan(Shape result, List<Shape> arguments) {
    ArgumentPassing returned = new Registers().take(result);
    Registers registers = new Registers();
    if (returned instanceof ArgumentPassing.ByAddress) {
      registers.integers--;
    }
    List<ArgumentPassing> passed = new ArrayList<>();
    for (Shape argument : arguments) {
      passed.add(registers.take(argument));
    }
    return new CallPlan(returned, passed);
  }

  private static boolean fitsRegister(Scalar scalar) {
    return scalar.bytes() <= Long.BYTES && scalar.type() != IlmType.PTR;
  }

  /** The argument registers that are still free. */
  private final class Registers {
    private int integers = REGISTERS_OF_EACH_SORT;
    private int reals = REGISTERS_OF_EACH_SORT;

    ArgumentPassing take(Shape shape) {
      List<Scalar> scalars = shape.scalars();
      int wantedReals = (int) scalars.stream().filter(Scalar::isReal).count();
      int wantedIntegers = scalars.size() - wantedReals;
      if (wantedReals > 0
          && scalars.size() <= 2
          && scalars.stream().allMatch(FlatteningConvention::fitsRegister)
          && wantedReals <= reals
          && wantedIntegers <= integers) {
        reals -= wantedReals;
        integers -= wantedIntegers;
        return shape.isAggregate() ? shape.asScalars() : shape.plain();
      }
      boolean large = shape.bytes() > REGISTER_PAIR;
      integers = Math.max(0, integers - (large ? 1 : shape.units(Long.BYTES)));
      if (!shape.isAggregate()) {
        return shape.extended(Long.BYTES, charIsSigned);
      }
      if (large) {
        return new ArgumentPassing.ByAddress();
      }
      if (shape.bytes() == 0) {
        return shape.asScalars();
      }
      return shape.alignment() == REGISTER_PAIR ? shape.asInteger() : shape.asIntegers(Long.BYTES);
    }
  }
}
