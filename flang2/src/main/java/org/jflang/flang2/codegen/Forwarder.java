package org.jflang.flang2.codegen;

import java.util.List;
import java.util.stream.Stream;
import org.jflang.flang2.llvm.FunctionWriter;
import org.jflang.flang2.llvm.LlvmModuleWriter;

/** Writes a function that only hands its arguments to a body with the same prototype. */
final class Forwarder {
  /**
   * What C's {@code __builtin_cpu_supports} reads. Every C compiler's own library has it, and fills
   * it in before other constructors run; until then it shows no feature.
   */
  private static final String PROCESSOR = "@__cpu_model";

  private static final int FEATURES_OFFSET = 12;

  /** POPCNT, AVX2, FMA, BMI and BMI2. The vector forms of mathematical functions use FMA. */
  private static final int AVX2_FEATURES = 1 << 2 | 1 << 10 | 1 << 14 | 1 << 16 | 1 << 17;

  private final FunctionWriter writer;
  private final Prototype prototype;
  private final List<String> parameters;

  Forwarder(LlvmModuleWriter module, Prototype prototype) {
    this.prototype = prototype;
    writer = new FunctionWriter(module);
    parameters = Stream.generate(writer::parameter).limit(prototype.parameterCount()).toList();
  }

  Forwarder call(String body) {
    String call = "call " + prototype.calledAs() + " " + body + prototype.applied(parameters);
    if (prototype.resultType().equals("void")) {
      writer.effect(call);
      writer.terminator("ret void");
    } else {
      writer.terminator("ret " + prototype.resultType() + " " + writer.value(call));
    }
    return this;
  }

  Forwarder callByProcessor(String withAvx2, String without) {
    writer.module().declareStorage(PROCESSOR, "external hidden global [4 x i32]");
    String all = writer.value("load i32, ptr " + writer.offset(PROCESSOR, FEATURES_OFFSET));
    String found = writer.value("and i32 " + all + ", " + AVX2_FEATURES);
    String hasAvx2 = writer.value("icmp eq i32 " + found + ", " + AVX2_FEATURES);
    writer.terminator("br i1 " + hasAvx2 + ", label %wide, label %narrow");
    writer.label("wide");
    call(withAvx2);
    writer.label("narrow");
    return call(without);
  }

  /** Ends the definition, given what stands before and after its parameters. */
  void finish(String head, String attributes) {
    writer.finish(head + prototype.applied(parameters) + " " + attributes);
  }
}
