package org.jflang.driver.llvm;

import java.util.List;
import org.jflang.driver.flags.Invocation;
import org.jflang.shared.options.Switch;

/**
 * Settles the flags that go to LLVM, once it is known which LLVM that is. Scripts for AOCC and
 * armflang name tuning options that only those vendors' builds have.
 */
public final class VendorOptions {
  private static final int FIRST_WITH_AMD_LIBRARY = 19;

  private final Invocation invocation;
  private final Clang clang;

  public VendorOptions(Invocation invocation, Clang clang) {
    this.invocation = invocation;
    this.clang = clang;
  }

  public void settle() {
    invocation.llvmOptions.removeIf(this::warnIfUnknown);
    invocation.llvmOptions.forEach(
        option -> invocation.backendFlags.addAll(List.of("-mllvm", option)));
    if (invocation.optimizesAtLinkTime()) {
      invocation.linkTimeLlvmOptions.removeIf(this::warnIfUnknown);
    }
    if (invocation.settings.isOn(Switch.FOREIGN_VECTOR_LIBRARY)) {
      nameVectorLibrary();
    }
    if (invocation.forgivesUnknownFlags) {
      invocation.machineFlags.removeIf(this::warnIfRefused);
    }
  }

  private void nameVectorLibrary() {
    if (invocation.vectorLibrary.equals("AMDLIBM") && clang.major() < FIRST_WITH_AMD_LIBRARY) {
      invocation.settings.set(Switch.FOREIGN_VECTOR_LIBRARY, false);
      invocation.settings.warn("this LLVM does not know AMDLIBM, so libmvec takes its place");
    } else {
      String flag = "-fveclib=" + invocation.vectorLibrary;
      invocation.backendFlags.add(flag);
      if (invocation.optimizesAtLinkTime()) {
        invocation.linkFlags.add(flag);
      }
    }
  }

  private boolean warnIfUnknown(String option) {
    String name = option.replaceFirst("^--?", "").replaceFirst("=.*", "");
    String help = clang.answer("-mllvm", "--help-list-hidden", "-fsyntax-only", "-x", "c", "-");
    boolean unknown =
        option.startsWith("-")
            && List.of(" ", "=", "[").stream().noneMatch(end -> help.contains("--" + name + end));
    if (unknown) {
      invocation.settings.warn("this LLVM has no option '" + option + "', so it is ignored");
    }
    return unknown;
  }

  private boolean warnIfRefused(String flag) {
    boolean refused = clang.answer(flag, "-Wfatal-errors", "-E", "-x", "c", "-").isEmpty();
    if (refused) {
      invocation.settings.warn("unknown flag '" + flag + "'");
    }
    return refused;
  }
}
