package org.jflang.flang2.codegen;

import org.jflang.flang2.llvm.FunctionWriter;
import org.jflang.flang2.llvm.LlvmSyntax;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;
import org.jflang.shared.target.Target;

/** Addresses, loads, stores and block moves. */
final class Memory {
  /** How memory is reached; {@code metadata} is what follows the instruction, or empty. */
  record Access(int alignment, boolean isVolatile, String metadata) {
    static Access plain(int alignment) {
      return new Access(alignment, false, "");
    }

    /** The access to a part that lies some bytes further on. */
    Access after(long bytes) {
      return new Access((int) Long.lowestOneBit(alignment | bytes), isVolatile, metadata);
    }

    String qualifier() {
      return isVolatile ? "volatile " : "";
    }

    String suffix() {
      return ", align " + alignment + metadata;
    }
  }

  private static final int STACK_ALIGNMENT = 16;

  private final Instructions code;
  private final FunctionWriter writer;
  private final Target target;

  Memory(Instructions code, Target target) {
    this.code = code;
    this.writer = code.writer();
    this.target = target;
  }

  LlvmValue index(LlvmValue base, LlvmValue offset, long scale, boolean inBounds) {
    String opcode = inBounds ? "getelementptr inbounds " : "getelementptr ";
    String element = scale == 1 ? "i8" : LlvmSyntax.bytes(scale);
    return new LlvmValue(
        IlmType.PTR, writer.value(opcode + element + ", " + base.typed() + ", " + offset.typed()));
  }

  LlvmValue load(IlmType type, String address, Access access) {
    if (IlmTypes.isComplex(type)) {
      IlmType part = IlmTypes.part(type);
      int bytes = IlmTypes.bytes(part, target);
      return LlvmValue.complex(
          load(part, address, access),
          load(part, writer.offset(address, bytes), access.after(bytes)));
    }
    return new LlvmValue(type, load(LlvmSyntax.type(type), address, access));
  }

  String load(String type, String address, Access access) {
    return writer.value("load " + access.qualifier() + type + ", ptr " + address + access.suffix());
  }

  void store(LlvmValue value, String address, Access access) {
    if (value.isComplex()) {
      int bytes = IlmTypes.bytes(IlmTypes.part(value.type()), target);
      store(value.realPart(), address, access);
      store(value.imaginaryPart(), writer.offset(address, bytes), access.after(bytes));
    } else {
      store(value.typed(), address, access);
    }
  }

  void store(String typedOperand, String address, Access access) {
    writer.effect(
        "store " + access.qualifier() + typedOperand + ", ptr " + address + access.suffix());
  }

  void copy(String destination, String source, LlvmValue bytes, Access access, boolean mayOverlap) {
    String name = mayOverlap ? "@llvm.memmove.p0.p0" : "@llvm.memcpy.p0.p0";
    blockOperation(name, destination, "ptr", aligned(source, access), bytes, access);
  }

  /** Copies between two objects that are distinct. */
  void copy(String destination, String source, long bytes, int alignment) {
    LlvmValue count = LlvmValue.integer(IlmTypes.size(target), bytes);
    copy(destination, source, count, Access.plain(alignment), false);
  }

  void fill(String destination, LlvmValue pattern, LlvmValue bytes, Access access) {
    blockOperation("@llvm.memset.p0", destination, "i8", pattern.typed(), bytes, access);
  }

  LlvmValue allocateOnStack(LlvmValue bytes) {
    return new LlvmValue(
        IlmType.PTR, writer.value("alloca i8, " + bytes.typed() + ", align " + STACK_ALIGNMENT));
  }

  private void blockOperation(
      String stem,
      String destination,
      String sourceType,
      String source,
      LlvmValue bytes,
      Access access) {
    String name = stem + LlvmSyntax.overload(bytes.type());
    writer
        .module()
        .declare("void", name, "ptr, " + sourceType + ", " + bytes.llvmType() + ", i1", "");
    String arguments =
        String.join(
            ", ", aligned(destination, access), source, bytes.typed(), "i1 " + access.isVolatile());
    writer.effect("call void " + name + "(" + arguments + ")" + code.callSuffix());
  }

  private static String aligned(String address, Access access) {
    return "ptr align " + access.alignment() + " " + address;
  }
}
