package org.jflang.flang2.codegen;

import java.util.StringJoiner;
import java.util.function.Supplier;
import org.jflang.flang2.llvm.FunctionWriter;
import org.jflang.flang2.llvm.LlvmSyntax;
import org.jflang.shared.ilm.IlmType;

/** Writes LLVM's plain instructions on {@link LlvmValue}s. */
final class Instructions {
  private final FunctionWriter writer;
  private final boolean strictFloat;
  private final boolean exactFlags;

  Instructions(FunctionWriter writer, boolean strictFloat, boolean exactFlags) {
    this.exactFlags = exactFlags;
    this.writer = writer;
    this.strictFloat = strictFloat;
  }

  FunctionWriter writer() {
    return writer;
  }

  /** Whether the function observes the floating-point environment. */
  boolean strictFloat() {
    return strictFloat;
  }

  /** Whether an operation must signal no exception but its own. */
  boolean exactFlags() {
    return strictFloat || exactFlags;
  }

  /** What every call in the function ends with. */
  String callSuffix() {
    return strictFloat ? " strictfp" : "";
  }

  LlvmValue binary(String opcode, LlvmValue left, LlvmValue right) {
    return new LlvmValue(
        left.type(), writer.value(opcode + " " + left.typed() + ", " + right.text()));
  }

  LlvmValue binary(String opcode, LlvmValue left, long right) {
    return binary(opcode, left, LlvmValue.integer(left.type(), right));
  }

  /** A comparison; the opcode includes the condition. */
  LlvmValue compare(String opcode, LlvmValue left, LlvmValue right) {
    return new LlvmValue(IlmType.TRUTH, binary(opcode, left, right).text());
  }

  LlvmValue compare(String opcode, LlvmValue left, long right) {
    return compare(opcode, left, LlvmValue.integer(left.type(), right));
  }

  LlvmValue cast(String opcode, LlvmValue operand, IlmType type) {
    return new LlvmValue(
        type, writer.value(opcode + " " + operand.typed() + " to " + LlvmSyntax.type(type)));
  }

  LlvmValue freeze(LlvmValue operand) {
    return new LlvmValue(operand.type(), writer.value("freeze " + operand.typed()));
  }

  LlvmValue select(LlvmValue condition, LlvmValue ifTrue, LlvmValue ifFalse) {
    if (ifTrue.isComplex()) {
      return LlvmValue.complex(
          select(condition, ifTrue.realPart(), ifFalse.realPart()),
          select(condition, ifTrue.imaginaryPart(), ifFalse.imaginaryPart()));
    }
    return new LlvmValue(
        ifTrue.type(),
        writer.value(
            "select " + condition.typed() + ", " + ifTrue.typed() + ", " + ifFalse.typed()));
  }

  /** The usual value if the condition holds, and otherwise what a branch of its own computes. */
  LlvmValue unlessRare(LlvmValue isUsual, LlvmValue usual, Supplier<LlvmValue> rare) {
    LlvmValue expected = intrinsic("expect", isUsual, new LlvmValue(IlmType.TRUTH, "true"));
    return choose(expected, () -> usual, rare);
  }

  /** Computes only the value that the condition chooses. */
  LlvmValue choose(LlvmValue condition, Supplier<LlvmValue> ifTrue, Supplier<LlvmValue> ifFalse) {
    String then = writer.freshName("then");
    String otherwise = writer.freshName("otherwise");
    String done = writer.freshName("joined");
    writer.terminator("br " + condition.typed() + ", label %" + then + ", label %" + otherwise);
    writer.label(then);
    LlvmValue one = ifTrue.get();
    String oneBlock = writer.block();
    writer.terminator("br label %" + done);
    writer.label(otherwise);
    LlvmValue other = ifFalse.get();
    String otherBlock = writer.block();
    writer.label(done);
    return phi(one, oneBlock, other, otherBlock);
  }

  /** One of two values, by the block that control has come from. */
  LlvmValue phi(LlvmValue one, String oneBlock, LlvmValue other, String otherBlock) {
    if (one.isComplex()) {
      return LlvmValue.complex(
          phi(one.realPart(), oneBlock, other.realPart(), otherBlock),
          phi(one.imaginaryPart(), oneBlock, other.imaginaryPart(), otherBlock));
    }
    String incoming =
        " [" + one.text() + ", %" + oneBlock + "], [" + other.text() + ", %" + otherBlock + "]";
    return new LlvmValue(one.type(), writer.value("phi " + LlvmSyntax.type(one.type()) + incoming));
  }

  /** Calls an intrinsic that is overloaded on, and returns, its first operand's type. */
  LlvmValue intrinsic(String stem, LlvmValue... operands) {
    IlmType type = operands[0].type();
    return call(type, "@llvm." + stem + LlvmSyntax.overload(type), operands);
  }

  /** Calls an intrinsic by its full name. */
  LlvmValue call(IlmType result, String name, LlvmValue... operands) {
    String call = "call " + invocation(result, name, "", operands) + callSuffix();
    if (result == IlmType.VOID) {
      writer.effect(call);
      return LlvmValue.NONE;
    }
    return new LlvmValue(result, writer.value(call));
  }

  /** Declares a function of scalars, and returns what follows the word {@code call}. */
  String invocation(IlmType result, String name, String attributes, LlvmValue... operands) {
    StringJoiner types = new StringJoiner(", ");
    StringJoiner arguments = new StringJoiner(", ", "(", ")");
    for (LlvmValue operand : operands) {
      types.add(operand.llvmType());
      arguments.add(operand.typed());
    }
    writer.module().declare(LlvmSyntax.type(result), name, types.toString(), attributes);
    return LlvmSyntax.type(result) + " " + name + arguments;
  }
}
