package org.jflang.flang2.codegen;

import java.util.StringJoiner;
import java.util.function.IntUnaryOperator;
import org.jflang.flang2.codegen.LanePlan.Form;
import org.jflang.flang2.llvm.FunctionWriter;
import org.jflang.flang2.llvm.LlvmSyntax;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmList;
import org.jflang.shared.ids.IlmLocalMap;
import org.jflang.shared.ids.IlmMap;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmLicence;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmTypes;

/**
 * Makes all the trips of a loop with lanes at once. A vector holds complex values as memory does,
 * with each real part beside its imaginary one, and holds a real value twice.
 *
 * <p>The scalar code of the first trip is written as well, but for its stores to elements. It gives
 * the addresses and the uniform values, and LLVM drops the rest.
 */
final class ComplexLanes {
  /** Gives the scalar that was written for an operation. */
  interface Scalars {
    LlvmValue of(@IlmId int op);
  }

  private static final int MOST_LANES = 16;

  private final Ilm ops;
  private final FunctionWriter writer;
  private final Reals reals;
  private final Memory memory;
  private final Scalars scalars;
  private final IlmMap<LanePlan> plans = new IlmMap<>();
  private final IlmMap<String> vectors = new IlmMap<>();
  private final IlmLocalMap<String> locals = new IlmLocalMap<>();

  /** That of the loop which is being written, or null. */
  private LanePlan plan;

  ComplexLanes(
      IlmModule ilm,
      @IlmId int[] body,
      Instructions code,
      Reals reals,
      Memory memory,
      Scalars scalars) {
    this.reals = reals;
    this.memory = memory;
    this.scalars = scalars;
    ops = ilm.ops();
    writer = code.writer();
    for (int end = 2; end < body.length && !code.exactFlags(); end++) {
      int loop = ops.is(body[end], IlmKind.JUMP) ? ops.jumpLoop(body[end]) : Ids.NONE;
      int lanes = loop == Ids.NONE ? 0 : ilm.loops().lanes(loop);
      if (lanes > 0 && lanes <= MOST_LANES && ops.is(body[end - 2], IlmKind.BRANCH)) {
        findPlan(body, end, lanes);
      }
    }
  }

  /** A loop ends with its test, a label and the jump back. */
  private void findPlan(@IlmId int[] body, int end, int lanes) {
    int top = end - 2;
    while (top > 0 && !ops.is(body[top], IlmKind.LABEL)) {
      top--;
    }
    if (ops.is(body[top], IlmKind.LABEL)
        && ops.labelNumber(body[top]) == ops.jumpLabel(body[end])) {
      IlmList rows = new IlmList();
      for (int row = top + 1; row < end - 1; row++) {
        rows.add(body[row]);
      }
      plans.put(body[top], LanePlan.of(ops, lanes, rows.toArray()));
    }
  }

  void enter(@IlmId int label) {
    plan = plans.get(label);
  }

  boolean isWide(@IlmId int op) {
    return plan != null && plan.formOf(op) == Form.WIDE;
  }

  /** Whether a BRANCH would ask for a trip that has been made already. */
  boolean endsLoop(@IlmId int branch) {
    return plan != null && plan.test == branch;
  }

  void load(@IlmId int op, Memory.Access access) {
    int address = ops.loadAddress(op);
    if (ops.is(address, IlmKind.FRAME_ADDRESS)) {
      vectors.put(op, locals.get(ops.frameAddressLocal(address)));
    } else if (IlmTypes.isComplex(ops.type(op))) {
      vectors.put(op, memory.load(type(), scalars.of(address).text(), access));
    } else {
      String half = type(plan.lanes);
      String loaded = memory.load(half, scalars.of(address).text(), access);
      vectors.put(op, shuffle(half, loaded, "poison", 2 * plan.lanes, lane -> lane / 2));
    }
  }

  /** Gives whether that was a store to elements, which replaces the scalar one. */
  boolean store(@IlmId int op, Memory.Access access) {
    int address = ops.storeAddress(op);
    String value = vector(ops.storeValue(op));
    if (ops.is(address, IlmKind.FRAME_ADDRESS)) {
      locals.put(ops.frameAddressLocal(address), value);
      return false;
    }
    String typed =
        IlmTypes.isComplex(ops.type(ops.storeValue(op)))
            ? type() + " " + value
            : type(plan.lanes)
                + " "
                + shuffle(type(), value, "poison", plan.lanes, lane -> 2 * lane);
    memory.store(typed, scalars.of(address).text(), access);
    return true;
  }

  /** Any wide operation but a load or a store. */
  void compute(@IlmId int op, boolean isFenced) {
    String value =
        switch (ops.kind(op)) {
          case COMPLEX -> blend(vector(ops.complexReal(op)), vector(ops.complexImaginary(op)));
          case CONVERT -> convert(op);
          case UNARY -> unary(op);
          default -> binary(op);
        };
    vectors.put(op, isFenced ? fence(value) : value);
  }

  private String convert(@IlmId int op) {
    String operand = vector(ops.convertOperand(op));
    if (ops.type(op) == ops.type(ops.convertOperand(op))) {
      return operand;
    }
    return IlmTypes.isComplex(ops.type(op))
        ? blend(operand, "zeroinitializer")
        : realParts(operand);
  }

  private String unary(@IlmId int op) {
    String operand = vector(ops.unaryOperand(op));
    return switch (ops.unaryOperator(op)) {
      case NEGATE -> negate(operand);
      case REAL_PART -> realParts(operand);
      case IMAGINARY_PART -> imaginaryParts(operand);
      case CONJUGATE -> blend(operand, negate(operand));
      default -> reals.reassociates() ? fence(operand) : operand;
    };
  }

  private String binary(@IlmId int op) {
    String left = vector(ops.binaryLeft(op));
    String right = vector(ops.binaryRight(op));
    IlmLicence licence = ops.binaryLicence(op);
    return switch (ops.binaryOperator(op)) {
      case ADD -> arithmetic("fadd", left, right, licence);
      case SUBTRACT -> arithmetic("fsub", left, right, licence);
      case DIVIDE -> arithmetic("fdiv", left, right, licence);
      default ->
          IlmTypes.isComplex(ops.type(op))
              ? product(left, right)
              : arithmetic("fmul", left, right, licence);
    };
  }

  /** Fuses what {@link Complexes#multiply} does. */
  private String product(String first, String second) {
    String straight = arithmetic("fmul", first, realParts(second), IlmLicence.EXACT);
    String swapped = permute(first, lane -> lane ^ 1);
    String crossed =
        reals.unfused(() -> arithmetic("fmul", swapped, imaginaryParts(second), IlmLicence.EXACT));
    return blend(
        arithmetic("fsub", straight, crossed, IlmLicence.EXACT),
        arithmetic("fadd", straight, crossed, IlmLicence.EXACT));
  }

  private String vector(@IlmId int op) {
    if (isWide(op)) {
      return vectors.get(op);
    }
    LlvmValue scalar = scalars.of(op);
    return scalar.isComplex()
        ? blend(splat(scalar.realPart()), splat(scalar.imaginaryPart()))
        : splat(scalar);
  }

  private String splat(LlvmValue real) {
    return permute(
        writer.value("insertelement " + type() + " poison, " + real.typed() + ", i32 0"),
        lane -> 0);
  }

  private String arithmetic(String opcode, String left, String right, IlmLicence licence) {
    return writer.value(reals.flagged(opcode, licence) + " " + type() + " " + left + ", " + right);
  }

  private String negate(String vector) {
    return writer.value("fneg " + type() + " " + vector);
  }

  private String fence(String vector) {
    String name = "@llvm.arithmetic.fence.v" + 2 * plan.lanes + "f" + IlmTypes.bits(plan.part());
    writer.module().declare(type(), name, type(), "");
    return writer.value("call " + type() + " " + name + "(" + type() + " " + vector + ")");
  }

  private String realParts(String vector) {
    return permute(vector, lane -> lane & ~1);
  }

  private String imaginaryParts(String vector) {
    return permute(vector, lane -> lane | 1);
  }

  /** The real parts of one vector with the imaginary parts of another. */
  private String blend(String real, String imaginary) {
    int width = 2 * plan.lanes;
    return shuffle(type(), real, imaginary, width, lane -> lane + lane % 2 * width);
  }

  private String permute(String vector, IntUnaryOperator source) {
    return shuffle(type(), vector, "poison", 2 * plan.lanes, source);
  }

  private String shuffle(
      String type, String one, String other, int width, IntUnaryOperator source) {
    StringJoiner mask = new StringJoiner(", ", "<" + width + " x i32> <", ">");
    for (int lane = 0; lane < width; lane++) {
      mask.add("i32 " + source.applyAsInt(lane));
    }
    return writer.value(
        "shufflevector " + type + " " + one + ", " + type + " " + other + ", " + mask);
  }

  private String type() {
    return type(2 * plan.lanes);
  }

  private String type(int width) {
    return "<" + width + " x " + LlvmSyntax.type(plan.part()) + ">";
  }
}
