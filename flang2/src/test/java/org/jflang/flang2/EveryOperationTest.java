package org.jflang.flang2;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmBuilder;
import org.jflang.shared.ilm.IlmCondition;
import org.jflang.shared.ilm.IlmConversion;
import org.jflang.shared.ilm.IlmExtension;
import org.jflang.shared.ilm.IlmFunction;
import org.jflang.shared.ilm.IlmLinkage;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmTrait;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;
import org.jflang.shared.ilm.IlmUnary;
import org.jflang.shared.ilm.IlmVerifier;
import org.jflang.shared.ilm.MachineOptimizations;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Switch;
import org.jflang.shared.target.Target;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every operation on every type gives IR that the oldest and newest LLVM accept. */
class EveryOperationTest {
  private static final Options OPTIMIZING =
      Options.defaults().toBuilder()
          .optimizationLevel(2)
          .cpu("haswell")
          .set(Switch.FUSED_MULTIPLY_ADD, true)
          .build();

  @TempDir Path folder;

  private IlmModule ilm;
  private IlmBuilder code;
  private boolean strict;

  @Test
  void everyTargetVerifies() throws Exception {
    for (Target target : Target.values()) {
      verify(Flang2.compile(build(target), Options.defaults()));
    }
  }

  @Test
  void optimizedCodeNamesVectorVariantsAndContracts() throws Exception {
    IlmModule marked = build(Target.X86_64_LINUX);
    new MachineOptimizations(marked).markAll(OPTIMIZING::has);
    String ir = Flang2.compile(marked, OPTIMIZING);
    verify(ir);
    assertTrue(ir.contains("_ZGV_LLVM_N4v_llvm.sin.f64(_ZGVdN4v_sin)"));
    assertTrue(ir.contains("fmul contract double"));
    assertFalse(ir.contains("reassoc"));
  }

  @Test
  void parenthesesFenceReassociation() throws Exception {
    Options fast = OPTIMIZING.toBuilder().set(Switch.REASSOCIATE, true).build();
    String ir = Flang2.compile(build(Target.X86_64_LINUX), fast);
    verify(ir);
    assertTrue(ir.contains("call double @llvm.arithmetic.fence.f64"));
  }

  @Test
  void strictProceduresHoldNoPlainFloatingPointArithmetic() throws Exception {
    strict = true;
    String ir = Flang2.compile(build(Target.X86_64_LINUX), OPTIMIZING);
    verify(ir);
    assertFalse(ir.matches("(?s).*= (fadd|fsub|fmul|fdiv|fcmp|fptrunc|sitofp) .*"));
  }

  private void verify(String ir) throws IOException, InterruptedException {
    Path file = Files.writeString(folder.resolve("module.ll"), ir, StandardCharsets.US_ASCII);
    for (String assembler : List.of("llvm-as-15", "llvm-as-22")) {
      Process process =
          new ProcessBuilder(assembler, "-disable-output", file.toString())
              .redirectErrorStream(true)
              .start();
      String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      assertEquals(0, process.waitFor(), assembler + ": " + output);
    }
  }

  private IlmModule build(Target target) {
    ilm = new IlmModule("odd \"name\"\u00E9.f", target);
    List<IlmType> integers = target.integerKinds().stream().map(IlmTypes::integer).toList();
    List<IlmType> reals = target.realKinds().stream().map(IlmTypes::real).toList();
    List<IlmType> numbers = new ArrayList<>(integers);
    numbers.addAll(reals);
    reals.forEach(real -> numbers.add(IlmTypes.complex(real)));
    for (IlmType type : numbers) {
      addArithmetic(type);
      numbers.forEach(other -> define(type, (a, b) -> code.convert(code.convert(a, other), type)));
    }
    integers.forEach(this::addIntegerOperations);
    reals.forEach(this::addRealOperations);
    assertEquals(List.of(), IlmVerifier.check(ilm));
    return ilm;
  }

  private void addArithmetic(IlmType type) {
    IlmBinary last = IlmTypes.isInteger(type) ? IlmBinary.SHIFT_RIGHT_SIGNED : IlmBinary.MAXIMUM;
    for (IlmBinary operator : IlmBinary.values()) {
      boolean applies =
          IlmTypes.isComplex(type)
              ? operator.compareTo(IlmBinary.DIVIDE) <= 0 || operator == IlmBinary.POWER
              : operator.compareTo(last) <= 0
                  && (operator != IlmBinary.UNSIGNED_DIVIDE || IlmTypes.isInteger(type));
      if (applies) {
        define(type, (a, b) -> code.binary(operator, a, b));
      }
    }
    for (IlmUnary operator : List.of(IlmUnary.NEGATE, IlmUnary.PARENTHESES, IlmUnary.ABSOLUTE)) {
      define(type, (a, b) -> code.convert(code.unary(operator, a), type));
    }
    define(type, (a, b) -> code.binary(IlmBinary.POWER, a, code.convert(b, IlmType.I32)));
    define(type, (a, b) -> code.binary(IlmBinary.POWER, a, code.integer(IlmType.I32, -5)));
    define(type, (a, b) -> code.select(code.compare(IlmCondition.NOT_EQUAL, a, b), a, b));
    if (IlmTypes.isComplex(type)) {
      define(type, (a, b) -> code.math(IlmFunction.SQRT, code.unary(IlmUnary.CONJUGATE, a)));
    }
  }

  private void addIntegerOperations(IlmType type) {
    for (IlmUnary operator :
        List.of(
            IlmUnary.NOT,
            IlmUnary.FREEZE,
            IlmUnary.POPULATION_COUNT,
            IlmUnary.LEADING_ZEROS,
            IlmUnary.TRAILING_ZEROS)) {
      define(type, (a, b) -> code.unary(operator, a));
    }
    define(type, (a, b) -> code.binary(IlmBinary.POWER, code.integer(type, 2), b));
    define(type, (a, b) -> code.binary(IlmBinary.POWER, code.integer(type, -1), b));
  }

  private void addRealOperations(IlmType type) {
    define(type, (a, b) -> code.unary(IlmUnary.OPAQUE, a));
    for (IlmFunction function : IlmFunction.values()) {
      define(type, (a, b) -> code.convert(code.math(function, operands(function, a, b)), type));
    }
    for (IlmConversion method :
        List.of(IlmConversion.NEAREST, IlmConversion.FLOOR, IlmConversion.CEILING)) {
      define(type, (a, b) -> code.convert(code.convert(method, a, IlmType.I32), type));
    }
    IlmType bits = type == IlmType.F80 ? IlmType.I128 : IlmTypes.integer(IlmTypes.bits(type) / 8);
    define(
        type,
        (a, b) ->
            code.convert(IlmConversion.BITS, code.convert(IlmConversion.BITS, a, bits), type));
    define(type, (a, b) -> code.constant(type, 0x7FA00000, 0));
  }

  private int[] operands(IlmFunction function, int a, int b) {
    return switch (function) {
      case FUSED_MULTIPLY_ADD -> new int[] {a, b, a};
      case BESSEL_JN, BESSEL_YN -> new int[] {code.convert(a, IlmType.I32), b};
      case SCALE -> new int[] {a, code.convert(b, IlmType.I32)};
      case ATAN2, HYPOT, COPY_SIGN, NEXT_AFTER, MINIMUM_NUMBER, MAXIMUM_NUMBER -> new int[] {a, b};
      default -> new int[] {a};
    };
  }

  /** Defines a function of two values whose result has their type. */
  private void define(IlmType type, IntBinaryOperator body) {
    int slot = ilm.interfaces().newSlot(type, Ids.NONE, IlmExtension.SIGNED, Ids.NONE, false);
    int procedure = ilm.globals().newProcedure();
    ilm.globals().setName(procedure, "case " + procedure);
    ilm.globals().setLinkage(procedure, IlmLinkage.EXPORTED);
    ilm.globals()
        .setProcedureSignature(
            procedure, ilm.interfaces().newSignature(slot, new int[] {slot, slot}, false));
    if (strict) {
      ilm.globals().set(procedure, IlmTrait.STRICT_FLOAT);
    }
    code = new IlmBuilder(ilm, procedure);
    code.leave(body.applyAsInt(code.parameter(0), code.parameter(1)));
  }
}
