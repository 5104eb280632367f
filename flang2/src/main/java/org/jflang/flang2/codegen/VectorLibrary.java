package org.jflang.flang2.codegen;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jflang.flang2.llvm.LlvmModuleWriter;
import org.jflang.flang2.llvm.LlvmSyntax;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.VectorFunctions;
import org.jflang.shared.options.VectorMachine;

/**
 * Tells LLVM's vectoriser which vector functions libmvec and the runtime have for the processor.
 */
final class VectorLibrary {
  /** The runtime has faster ones than libmvec, from 256 bits on. */
  private static final Set<String> IN_RUNTIME = Set.of("pow", "powf", "tanh");

  /** The letters that name the instruction sets of 128, 256 and 512 bits. */
  private static final String INSTRUCTION_SETS = "bde";

  private static final int NARROWEST_BITS = 128;

  private final LlvmModuleWriter module;
  private final int instructionSets;
  private final Options options;
  private final Map<String, String> known = new HashMap<>();

  VectorLibrary(LlvmModuleWriter module, Options options, ProcessorVersion version) {
    this.module = module;
    this.options = options;
    VectorMachine machine =
        version == ProcessorVersion.AVX2 ? VectorMachine.AVX2 : VectorMachine.of(options);
    int bits = machine.vectorBytes() * Byte.SIZE;
    instructionSets = Integer.numberOfTrailingZeros(bits / NARROWEST_BITS) + 1;
  }

  /**
   * What to write after a call: a blank and the attribute that lists its variants, or nothing.
   *
   * @param stem the C name of the function on doubles
   * @param callee the function or intrinsic that is called
   */
  String variants(String stem, String callee, IlmType type, int operands) {
    if (!VectorFunctions.has(options, stem) || IlmTypes.bits(type) > Double.SIZE) {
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
}
