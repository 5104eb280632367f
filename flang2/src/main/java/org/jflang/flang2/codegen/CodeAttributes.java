package org.jflang.flang2.codegen;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jflang.flang2.llvm.LlvmModuleWriter;
import org.jflang.flang2.llvm.LlvmSyntax;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Switch;
import org.jflang.shared.target.Target;

/** The function attributes and module flags by which the options reach LLVM's code generator. */
final class CodeAttributes {
  private static final int LARGEST_ON_MERGE = 7;
  private static final int SMALLEST_ON_MERGE = 8;
  private static final int LARGE_MODEL = 2;

  private static final List<Map.Entry<Switch, String>> BY_SWITCH =
      List.of(
          Map.entry(Switch.OPTIMIZE_SIZE, "optsize"),
          Map.entry(Switch.SAMPLE_PROFILE, "\"use-sample-profile\""),
          Map.entry(Switch.NO_SIBLING_CALLS, "\"disable-tail-calls\"=\"true\""),
          Map.entry(Switch.SANITIZE_ADDRESS, "sanitize_address"),
          Map.entry(Switch.SANITIZE_THREAD, "sanitize_thread"));

  private CodeAttributes() {}

  /** The attributes of every procedure that the module defines. */
  static List<String> ofDefinitions(Options options, ProcessorVersion version) {
    List<String> words = new ArrayList<>(List.of("uwtable"));
    for (Map.Entry<Switch, String> entry : BY_SWITCH) {
      if (options.has(entry.getKey())) {
        words.add(entry.getValue());
      }
    }
    if (options.has(Switch.STACK_PROTECTOR)) {
      words.add(options.has(Switch.STACK_PROTECTOR_ALL) ? "sspreq" : "sspstrong");
    }
    // On Windows every large frame is probed.
    if (options.has(Switch.STACK_CLASH_PROTECTION) && !options.target().isWindows()) {
      words.add("\"probe-stack\"=\"inline-asm\"");
    }
    if (options.has(Switch.COUNT_CALLS)) {
      words.add("\"instrument-function-entry-inlined\"=\"" + callCounter(options.target()) + "\"");
    }
    if (options.has(Switch.CALL_HOOKS)) {
      words.add("\"instrument-function-entry\"=\"__cyg_profile_func_enter\"");
      words.add("\"instrument-function-exit\"=\"__cyg_profile_func_exit\"");
    }
    if (options.optimizationLevel() == 0
        || options.has(Switch.COUNT_CALLS)
        || options.has(Switch.FRAME_POINTER)) {
      words.add("\"frame-pointer\"=\"all\"");
    }
    if (!options.cpu().isEmpty()) {
      words.add("\"target-cpu\"=" + LlvmSyntax.quoted(options.cpu()));
    }
    List<String> features = new ArrayList<>(options.cpuFeatures());
    features.addAll(version.features);
    if (!features.isEmpty()) {
      words.add("\"target-features\"=" + LlvmSyntax.quoted(String.join(",", features)));
    }
    return words;
  }

  /** The name in the C library, as LLVM knows it. */
  private static String callCounter(Target target) {
    return switch (target.architecture()) {
      case X86_64, I386 -> "mcount";
      case AARCH64 -> "\\01_mcount";
      default -> "_mcount";
    };
  }

  static void addModuleFlags(LlvmModuleWriter module, Target target, Options options) {
    if (!target.isWindows()) {
      module.addFlag(LARGEST_ON_MERGE, "PIC Level", LARGE_MODEL);
      if (!options.has(Switch.PIC)) {
        module.addFlag(LARGEST_ON_MERGE, "PIE Level", LARGE_MODEL);
      }
    }
    if (options.has(Switch.BRANCH_PROTECTION)) {
      module.addFlag(SMALLEST_ON_MERGE, "cf-protection-branch", 1);
    }
    if (options.has(Switch.RETURN_PROTECTION)) {
      module.addFlag(SMALLEST_ON_MERGE, "cf-protection-return", 1);
    }
  }
}
