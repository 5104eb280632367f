package org.jflang.flang2.codegen;

import org.jflang.flang2.llvm.FunctionWriter;
import org.jflang.flang2.llvm.LlvmSyntax;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmAtomic;
import org.jflang.shared.ilm.IlmMemoryOrder;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;

/** The instructions for ILM's ATOMIC. */
final class AtomicEmitter {
  private final IlmModule ilm;
  private final Ilm ops;
  private final FunctionWriter writer;

  AtomicEmitter(IlmModule ilm, FunctionWriter writer) {
    this.ilm = ilm;
    this.writer = writer;
    ops = ilm.ops();
  }

  LlvmValue emit(@IlmId int op, LlvmValue address, LlvmValue operand, LlvmValue expected) {
    IlmType type = ops.type(op);
    IlmMemoryOrder order = ops.atomicOrder(op);
    return switch (ops.atomicOperation(op)) {
      case FENCE -> {
        if (order != IlmMemoryOrder.RELAXED) {
          writer.effect("fence " + spelling(order));
        }
        yield LlvmValue.NONE;
      }
      case STORE -> {
        String operands = operand.typed() + ", " + address.typed();
        writer.effect("store atomic " + operands + suffix(ofWrite(order), operand.type()));
        yield LlvmValue.NONE;
      }
      case LOAD -> {
        String operands = LlvmSyntax.type(type) + ", " + address.typed();
        yield new LlvmValue(
            type, writer.value("load atomic " + operands + suffix(ofRead(order), type)));
      }
      case COMPARE_EXCHANGE -> {
        String operands = String.join(", ", address.typed(), expected.typed(), operand.typed());
        String orders = spelling(order) + " " + ofRead(ops.atomicFailureOrder(op));
        String pair = writer.value("cmpxchg " + operands + suffix(orders, type));
        yield new LlvmValue(
            type, writer.value("extractvalue { " + operand.llvmType() + ", i1 } " + pair + ", 0"));
      }
      default -> {
        String opcode = opcode(ops.atomicOperation(op), operand.isReal());
        String operands = " " + address.typed() + ", " + operand.typed();
        yield new LlvmValue(
            type, writer.value("atomicrmw " + opcode + operands + suffix(spelling(order), type)));
      }
    };
  }

  private String suffix(String orders, IlmType type) {
    return " " + orders + ", align " + IlmTypes.bytes(type, ilm.target());
  }

  private static String opcode(IlmAtomic operation, boolean isReal) {
    return switch (operation) {
      case EXCHANGE -> "xchg";
      case ADD -> isReal ? "fadd" : "add";
      case SUBTRACT -> isReal ? "fsub" : "sub";
      case AND -> "and";
      case OR -> "or";
      case XOR -> "xor";
      case MINIMUM -> "min";
      case MAXIMUM -> "max";
      case LOAD, STORE, COMPARE_EXCHANGE, FENCE ->
          throw new IllegalStateException(operation + " is no read-modify-write");
    };
  }

  private static String spelling(IlmMemoryOrder order) {
    return switch (order) {
      case SEQUENTIAL -> "seq_cst";
      case RELAXED -> "monotonic";
      case ACQUIRE -> "acquire";
      case RELEASE -> "release";
      case ACQUIRE_RELEASE -> "acq_rel";
    };
  }

  private static String ofRead(IlmMemoryOrder order) {
    return spelling(
        switch (order) {
          case RELEASE -> IlmMemoryOrder.RELAXED;
          case ACQUIRE_RELEASE -> IlmMemoryOrder.ACQUIRE;
          default -> order;
        });
  }

  private static String ofWrite(IlmMemoryOrder order) {
    return spelling(
        switch (order) {
          case ACQUIRE -> IlmMemoryOrder.RELAXED;
          case ACQUIRE_RELEASE -> IlmMemoryOrder.RELEASE;
          default -> order;
        });
  }
}
