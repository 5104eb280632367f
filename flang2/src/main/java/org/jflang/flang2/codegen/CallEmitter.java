package org.jflang.flang2.codegen;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jflang.flang2.codegen.Memory.Access;
import org.jflang.flang2.llvm.FunctionWriter;
import org.jflang.flang2.target.ArgumentPassing;
import org.jflang.flang2.target.ArgumentPassing.InPieces;
import org.jflang.flang2.target.ArgumentPassing.Piece;
import org.jflang.flang2.target.Shape;
import org.jflang.shared.ilm.IlmType;

/** Both sides of a call, as its plan says. A record's {@link LlvmValue} is its address. */
final class CallEmitter {
  /** Enough for every piece and every argument on the stack. */
  private static final int SCRATCH_ALIGNMENT = 16;

  private static final Access SCRATCH = Access.plain(SCRATCH_ALIGNMENT);

  private final Instructions code;
  private final FunctionWriter writer;
  private final Memory memory;
  private final Prototypes prototypes;

  CallEmitter(Instructions code, Memory memory, Prototypes prototypes) {
    this.code = code;
    this.writer = code.writer();
    this.memory = memory;
    this.prototypes = prototypes;
  }

  /**
   * Calls a function of the C library, which may be free of side effects. LLVM does not know an
   * opaque one by its name.
   */
  LlvmValue library(
      String name, IlmType result, List<LlvmValue> operands, boolean isPure, boolean isOpaque) {
    Prototype prototype = prototypes.of(result, operands);
    String reach = prototype.usesMemory() ? " argmemonly" : " readnone";
    String attributes = "nounwind willreturn" + (isPure ? reach : "");
    writer.module().declare(prototype.returned(), name, prototype.declared(), attributes);
    return call(prototype, shielded(name), operands, LlvmValue.NONE, isOpaque ? " nobuiltin" : "");
  }

  /**
   * What to call a function by that was compiled for the default floating-point environment. A
   * caller that observes the environment hides the name, or LLVM would fold, merge or move the
   * call.
   */
  String shielded(String callee) {
    if (!code.strictFloat()) {
      return callee;
    }
    Access unseen = new Access(Long.BYTES, true, "");
    String slot = writer.allocate("callee", Long.BYTES, Long.BYTES);
    memory.store(new LlvmValue(IlmType.PTR, callee), slot, unseen);
    return memory.load(IlmType.PTR, slot, unseen).text();
  }

  /** Each of the attributes follows a blank. */
  LlvmValue call(
      Prototype prototype,
      String callee,
      List<LlvmValue> arguments,
      LlvmValue resultAddress,
      String attributes) {
    Shape result = prototype.result();
    ArgumentPassing returned = prototype.plan().result();
    // The result gets memory of its own, since the callee may reach its final place by a name.
    String scratch = returned instanceof ArgumentPassing.Direct ? "" : allocate(result, returned);
    List<String> operands = new ArrayList<>();
    if (prototype.returnsByAddress()) {
      operands.add(scratch);
    }
    for (int i = 0; i < arguments.size(); i++) {
      ArgumentPassing passing = prototype.plan().arguments().get(i);
      send(arguments.get(i), prototype.arguments().get(i), passing, operands);
    }
    String call =
        "call "
            + prototype.calledAs()
            + " "
            + callee
            + prototype.applied(operands)
            + attributes
            + code.callSuffix();
    if (prototype.resultType().equals("void")) {
      writer.effect(call);
    } else if (returned instanceof InPieces split) {
      storePieces(split, members(prototype, split, writer.value(call)).iterator(), scratch);
    } else {
      return new LlvmValue(result.type(), writer.value(call));
    }
    if (result.type() == IlmType.RECORD) {
      memory.copy(resultAddress.text(), scratch, result.bytes(), result.alignment());
      return LlvmValue.NONE;
    }
    return result.type() == IlmType.VOID ? LlvmValue.NONE : fetch(result, scratch);
  }

  /** The arguments of the function being written, given the names of its LLVM parameters. */
  List<LlvmValue> receive(Prototype prototype, List<String> parameters) {
    Iterator<String> names = parameters.listIterator(prototype.returnsByAddress() ? 1 : 0);
    List<LlvmValue> arguments = new ArrayList<>();
    for (int i = 0; i < prototype.arguments().size(); i++) {
      Shape shape = prototype.arguments().get(i);
      ArgumentPassing passing = prototype.plan().arguments().get(i);
      if (passing instanceof ArgumentPassing.Direct) {
        arguments.add(new LlvmValue(shape.type(), names.next()));
      } else if (passing instanceof InPieces split) {
        String scratch = allocate(shape, split);
        storePieces(split, names, scratch);
        arguments.add(fetch(shape, scratch));
      } else if (passing instanceof ArgumentPassing.OnStack stack
          && stack.alignment() < shape.alignment()) {
        String scratch = allocate(shape, stack);
        memory.copy(scratch, names.next(), shape.bytes(), stack.alignment());
        arguments.add(fetch(shape, scratch));
      } else {
        arguments.add(fetch(shape, names.next()));
      }
    }
    return arguments;
  }

  /** Returns from the function being written. */
  void leave(Prototype prototype, List<String> parameters, LlvmValue value) {
    Shape result = prototype.result();
    String operand = value.text();
    if (prototype.returnsByAddress()) {
      deposit(value, result, parameters.get(0));
    } else if (prototype.plan().result() instanceof InPieces split) {
      List<String> pieces = new ArrayList<>();
      send(value, result, split, pieces);
      operand = pieces.size() == 1 ? pieces.get(0) : structure(prototype, split, pieces);
    }
    String type = prototype.resultType();
    writer.returnWith(type.equals("void") ? type : type + " " + operand);
  }

  private void send(LlvmValue value, Shape shape, ArgumentPassing passing, List<String> operands) {
    if (passing instanceof ArgumentPassing.Direct) {
      operands.add(value.text());
      return;
    }
    String scratch = allocate(shape, passing);
    deposit(value, shape, scratch);
    if (passing instanceof InPieces split) {
      for (Piece piece : split.pieces()) {
        String address = writer.offset(scratch, piece.offset());
        operands.add(memory.load(piece.type(), address, SCRATCH.after(piece.offset())));
      }
    } else {
      operands.add(scratch);
    }
  }

  private String allocate(Shape shape, ArgumentPassing passing) {
    long covered = passing instanceof InPieces split ? split.bytes() : 0;
    int alignment = Math.max(SCRATCH_ALIGNMENT, shape.alignment());
    return writer.allocate("passed", Math.max(shape.bytes(), covered), alignment);
  }

  private void deposit(LlvmValue value, Shape shape, String address) {
    if (shape.type() == IlmType.RECORD) {
      memory.copy(address, value.text(), shape.bytes(), shape.alignment());
    } else {
      memory.store(value, address, Access.plain(shape.alignment()));
    }
  }

  private LlvmValue fetch(Shape shape, String address) {
    return shape.type() == IlmType.RECORD
        ? new LlvmValue(IlmType.PTR, address)
        : memory.load(shape.type(), address, Access.plain(shape.alignment()));
  }

  private void storePieces(InPieces split, Iterator<String> operands, String scratch) {
    for (Piece piece : split.pieces()) {
      String address = writer.offset(scratch, piece.offset());
      memory.store(piece.type() + " " + operands.next(), address, SCRATCH.after(piece.offset()));
    }
  }

  /** The pieces of a returned value. */
  private List<String> members(Prototype prototype, InPieces split, String returned) {
    if (split.pieces().size() == 1) {
      return List.of(returned);
    }
    List<String> members = new ArrayList<>();
    for (int i = 0; i < split.pieces().size(); i++) {
      members.add(
          writer.value("extractvalue " + prototype.resultType() + " " + returned + ", " + i));
    }
    return members;
  }

  private String structure(Prototype prototype, InPieces split, List<String> pieces) {
    String structure = "poison";
    for (int i = 0; i < pieces.size(); i++) {
      String member = split.pieces().get(i).type() + " " + pieces.get(i);
      structure =
          writer.value(
              "insertvalue " + prototype.resultType() + " " + structure + ", " + member + ", " + i);
    }
    return structure;
  }
}
