package org.jflang.flang2.target;

import java.util.List;

/** The cdecl convention of 32-bit Windows: small results of a register's size come back in it. */
final class I386Windows implements CallingConvention {
  private static final int WORD = 4;

  @Override
  public CallPlan plan(Shape result, List<Shape> arguments) {
    return new CallPlan(result(result), arguments.stream().map(I386Windows::argument).toList());
  }

  private static ArgumentPassing result(Shape result) {
    if (!result.isAggregate()) {
      return result.extended(WORD, true);
    }
    return X8664Windows.hasRegisterSize(result)
        ? result.asInteger()
        : new ArgumentPassing.ByAddress();
  }

  private static ArgumentPassing argument(Shape argument) {
    return argument.isAggregate()
        ? new ArgumentPassing.OnStack(WORD)
        : argument.extended(WORD, true);
  }
}
