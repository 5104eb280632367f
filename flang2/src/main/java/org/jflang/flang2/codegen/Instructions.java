package org.jflang.flang2.codegen;

import java.util.StringJoiner;
import org.jflang.flang2.llvm.FunctionWriter;
import org.jflang.flang2.llvm.LlvmSyntax;
import org.jflang.shared.ilm.IlmType;

/** Writes LLVM's plain instructions on {@link Value}s. */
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

  Value binary(String opcode, Value left, Value right) {
    return new Value(left.type(), writer.value(opcode + " " + left.typed() + ", " + right.text()));
  }

  Value binary(String opcode, Value left, long right) {
    return binary(opcode, left, Value.integer(left.type(), right));
  }

  /** A comparison; the opcode includes the condition. */
  Value compare(String opcode, Value left, Value right) {
    return new Value(IlmType.TRUTH, binary(opcode, left, right).text());
  }

  Value compare(String opcode, Value left, long right) {
    return compare(opcode, left, Value.integer(left.type(), right));
  }

  Value cast(String opcode, Value operand, IlmType type) {
    return new Value(
        type, writer.value(opcode + " " + operand.typed() + " to " + LlvmSyntax.type(type)));
  }

  Value freeze(Value operand) {
    return new Value(operand.type(), writer.value("freeze " + operand.typed()));
  }

  Value select(Value condition, Value ifTrue, Value ifFalse) {
    if (ifTrue.isComplex()) {
      return Value.complex(
          select(condition, ifTrue.realPart(), ifFalse.realPart()),
          select(condition, ifTrue.imaginaryPart(), ifFalse.imaginaryPart()));
    }
    return new Value(
        ifTrue.type(),
        writer.value(
            "select " + condition.typed() + ", " + ifTrue.typed() + ", " + ifFalse.typed()));
  }

  /** Calls an intrinsic that is overloaded on, and returns, its first operand's type. */
  Value intrinsic(String stem, Value... operands) {
    IlmType type = operands[0].type();
    return call(type, "@llvm." + stem + LlvmSyntax.overload(type), operands);
  }

  /** Calls an intrinsic by its full name. */
  Value call(IlmType result, String name, Value... operands) {
    String call = "call " + invocation(result, name, "", operands) + callSuffix();
    if (result == IlmType.VOID) {
      writer.effect(call);
      return Value.NONE;
    }
    return new Value(result, writer.value(call));
  }

  /** Declares a function of scalars, and returns what follows the word {@code call}. */
  String invocation(IlmType result, String name, String attributes, Value... operands) {
    StringJoiner types = new StringJoiner(", ");
    StringJoiner arguments = new StringJoiner(", ", "(", ")");
    for (Value operand : operands) {
      types.add(operand.llvmType());
      arguments.add(operand.typed());
    }
    writer.module().declare(LlvmSyntax.type(result), name, types.toString(), attributes);
    return LlvmSyntax.type(result) + " " + name + arguments;
  }
}
