package org.jflang.flang2.target;

import java.util.List;
import org.jflang.shared.ilm.IlmType;

/** The System V convention of i386: every argument is on the stack. */
final class I386SystemV implements CallingConvention {
  private static final int WORD = 4;

  @Override
  public CallPlan plan(Shape result, List<Shape> arguments) {
    return new CallPlan(result(result), arguments.stream().map(I386SystemV::argument).toList());
  }

  private static ArgumentPassing result(Shape result) {
    if (result.type() == IlmType.C32) {
      return result.asInteger();
    }
    return result.isAggregate() || result.type() == IlmType.F128
        ? new ArgumentPassing.ByAddress()
        : result.extended(WORD, true);
  }

  private static ArgumentPassing argument(Shape argument) {
    if (argument.isAggregate() || argument.type() == IlmType.F128) {
      return argument.bytes() == 0
          ? argument.asScalars()
          : new ArgumentPassing.OnStack(Math.max(WORD, argument.alignment()));
    }
    return argument.extended(WORD, true);
  }
}
