package org.jflang.flang2;

import org.jflang.flang2.codegen.ModuleEmitter;
import org.jflang.flang2.target.CallPlanDump;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.options.Options;

/** The second stage: from ILM to LLVM IR. */
public final class Flang2 {
  private Flang2() {}

  /** The module as LLVM's text, which is pure ASCII. The target is the one that the ILM names. */
  public static String compile(IlmModule ilm, Options options) {
    return new ModuleEmitter(ilm, options.toBuilder().target(ilm.target()).build()).emit();
  }

  /** The text of {@code -fdump=abi}, as a byte string. */
  public static String dumpCallPlans(IlmModule ilm) {
    return CallPlanDump.of(ilm);
  }
}
