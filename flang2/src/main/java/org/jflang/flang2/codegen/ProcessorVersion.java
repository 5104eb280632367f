package org.jflang.flang2.codegen;

import java.util.List;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.VectorMachine;

/** The processors for which one body of a procedure is compiled. */
enum ProcessorVersion {
  /** Those that the options name. It is the procedure's only body. */
  SOLE("", List.of(), ""),

  /** Without fused multiply-add, so that each value is rounded as in the other version. */
  AVX2(".avx2", List.of("+avx2", "+bmi", "+bmi2", "+popcnt"), ""),

  /** Few processors run it, so it is kept small and quick to compile. */
  BEFORE_AVX2(".sse2", List.of(), " noinline optsize");

  /** After the procedure's name. */
  final String suffix;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
  final List<String> features;

  /** More function attributes, each after a blank. */
  final String attributes;

  ProcessorVersion(String suffix, List<String> features, String attributes) {
    this.suffix = suffix;
    this.features = features;
    this.attributes = attributes;
  }

  /** Whether the processor is known to round a real to a whole number by an instruction. */
  boolean hasRounding(Options options) {
    return switch (options.target().architecture()) {
      case X86_64 ->
          this == AVX2
              || options.cpuFeatures().contains("+sse4.1")
              || VectorMachine.of(options).vectorBytes() >= VectorMachine.AVX2.vectorBytes();
      case AARCH64 -> true;
      default -> false;
    };
  }
}
