package org.jflang.flang2.codegen;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jflang.flang2.llvm.LlvmModuleWriter;
import org.jflang.flang2.llvm.LlvmSyntax;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Switch;
import org.jflang.shared.target.Target;

/**
 * Tells LLVM's vectoriser which vector functions libmvec and the runtime have for the processor.
 */
final class VectorLibrary {
  private static final Set<String> IN_EVERY_LIBMVEC = words("sin cos exp log pow");

  private static final Set<String> SINCE_GLIBC_2_35 =
      words("tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh log10 hypot erf erfc");

  /** The runtime has faster ones than libmvec, from 256 bits on. */
  private static final Set<String> IN_RUNTIME = words("pow powf tanh");

  /** A closed set: every later processor has AVX2. */
  private static final Set<String> WITHOUT_AVX2 =
      words(
          "x86-64 x86-64-v2 nocona core2 penryn bonnell atom silvermont slm goldmont goldmont-plus"
              + " tremont nehalem corei7 westmere sandybridge corei7-avx ivybridge core-avx-i k8"
              + " athlon64 athlon-fx opteron k8-sse3 athlon64-sse3 opteron-sse3 amdfam10 barcelona"
              + " btver1 btver2 bdver1 bdver2 bdver3 generic");

  /** The processors for which LLVM prefers 512-bit vectors. */
  private static final Set<String> WITH_WIDE_VECTORS = words("knl knm znver4 znver5 znver6");

  /** The letters that name the instruction sets of 128, 256 and 512 bits. */
  private static final String INSTRUCTION_SETS = "bde";

  private static final int NARROWEST_BITS = 128;

  private final LlvmModuleWriter module;
  private final int instructionSets;
  private final Set<String> inLibmvec = new HashSet<>();
  private final Map<String, String> known = new HashMap<>();

  VectorLibrary(LlvmModuleWriter module, Options options) {
    this.module = module;
    instructionSets = countInstructionSets(options);
    if (!options.has(Switch.NO_LIBMVEC)) {
      inLibmvec.addAll(IN_EVERY_LIBMVEC);
    }
    if (options.has(Switch.FULL_LIBMVEC)) {
      inLibmvec.addAll(SINCE_GLIBC_2_35);
    }
  }

  private static int countInstructionSets(Options options) {
    List<String> features = options.cpuFeatures();
    if (options.target() != Target.X86_64_LINUX) {
      return 0;
    }
    boolean modern = !options.cpu().isEmpty() && !WITHOUT_AVX2.contains(options.cpu());
    if (features.contains("-avx")
        || features.contains("-avx2")
        || !(modern || features.contains("+avx2"))) {
      return 1;
    }
    return WITH_WIDE_VECTORS.contains(options.cpu()) && !features.contains("-avx512f") ? 3 : 2;
  }

  /**
   * What to write after a call: a blank and the attribute that lists its variants, or nothing.
   *
   * @param stem the C name of the function on doubles
   * @param callee the function or intrinsic that is called
   */
  String variants(String stem, String callee, IlmType type, int operands) {
    if (instructionSets == 0 || !inLibmvec.contains(stem) || IlmTypes.bits(type) > Double.SIZE) {
      return "";
    }
    return known.computeIfAbsent(callee, unused -> declareVariants(stem, callee, type, operands));
  }

  private String declareVariants(String stem, String callee, IlmType type, int operands) {
    StringJoiner variants = new StringJoiner(",", "\"vector-function-abi-variant\"=\"", "\"");
    for (int set = 0; set < instructionSets; set++) {
      int lanes = (NARROWEST_BITS << set) / IlmTypes.bits(type);
      String shape = "N" + lanes + "v".repeat(operands) + "_";
      String function = stem + (type == IlmType.F32 ? "f" : "");
      String name =
          set > 0 && IN_RUNTIME.contains(function)
              ? "_jf_" + function + "_" + (NARROWEST_BITS << set)
              : "_ZGV" + INSTRUCTION_SETS.charAt(set) + shape + function;
      String vector = "<" + lanes + " x " + LlvmSyntax.type(type) + ">";
      module.declare(
          vector,
          "@" + name,
          String.join(", ", Collections.nCopies(operands, vector)),
          "nounwind readnone willreturn");
      module.keep("@" + name);
      variants.add("_ZGV_LLVM_" + shape + callee + "(" + name + ")");
    }
    return " " + module.attributeGroup(variants.toString());
  }

  private static Set<String> words(String text) {
    return Set.of(text.split(" ", -1));
  }
}
