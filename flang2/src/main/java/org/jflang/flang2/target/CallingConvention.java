package org.jflang.flang2.target;

import java.util.List;
import org.jflang.shared.target.Target;

/** A target's C calling convention. */
public interface CallingConvention {
  /** Decides how the result and the arguments of a signature travel. */
  CallPlan plan(Shape result, List<Shape> arguments);

  static CallingConvention of(Target target) {
    return switch (target) {
      case X86_64_LINUX -> new X8664SystemV();
      case I386_LINUX -> new I386SystemV();
      case X86_64_WINDOWS -> new X8664Windows();
      case I386_WINDOWS -> new I386Windows();
      case AARCH64_LINUX, AARCH64_WINDOWS -> new Aarch64();
      case RISCV64_LINUX -> new FlatteningConvention(/* charIsSigned= */ false);
      case LOONGARCH64_LINUX -> new FlatteningConvention(/* charIsSigned= */ true);
      case POWERPC64LE_LINUX -> new PowerPc64();
    };
  }
}
