package org.jflang.flang2.codegen;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jflang.flang2.llvm.LlvmModuleWriter;
import org.jflang.flang2.llvm.LlvmSyntax;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Switch;
import org.jflang.shared.options.VectorMachine;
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
    int bits = VectorMachine.of(options).vectorBytes() * Byte.SIZE;
    return options.target() == Target.X86_64_LINUX
        ? Integer.numberOfTrailingZeros(bits / NARROWEST_BITS) + 1
        : 0;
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
