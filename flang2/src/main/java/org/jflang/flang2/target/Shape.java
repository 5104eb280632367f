package org.jflang.flang2.target;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang2.llvm.LlvmSyntax;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.ids.IlmInterfaceId;
import org.jflang.shared.ilm.IlmExtension;
import org.jflang.shared.ilm.IlmInterface;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;
import org.jflang.shared.target.Target;

/**
 * An argument or result as a calling convention sees it.
 *
 * @param scalars its integers, reals and addresses in order; a complex value gives two
 */
public record Shape(
    IlmType type, IlmExtension extension, long bytes, int alignment, List<Scalar> scalars) {
  /** A scalar within a shape. */
  public record Scalar(IlmType type, long offset, int bytes) {
    boolean isReal() {
      return IlmTypes.isReal(type);
    }

    ArgumentPassing.Piece piece() {
      return new ArgumentPassing.Piece(LlvmSyntax.type(type), offset, bytes);
    }
  }

  /** The shape of a slot; that of no slot is VOID. */
  public static Shape of(IlmInterface table, @IlmInterfaceId int slot, Target target) {
    if (slot == Ids.NONE) {
      return of(IlmType.VOID, IlmExtension.SIGNED, target);
    }
    if (table.slotType(slot) != IlmType.RECORD) {
      return of(table.slotType(slot), table.slotExtension(slot), target);
    }
    int record = table.slotRecord(slot);
    List<Scalar> scalars = new ArrayList<>();
    for (int member : table.recordMembers(record)) {
      addScalars(scalars, table.memberType(member), table.memberOffset(member), target);
    }
    return new Shape(
        IlmType.RECORD,
        IlmExtension.SIGNED,
        table.recordBytes(record),
        table.recordAlignment(record),
        scalars);
  }

  /** The shape of anything but a record. */
  public static Shape of(IlmType type, IlmExtension extension, Target target) {
    if (type == IlmType.VOID) {
      return new Shape(type, extension, 0, 1, List.of());
    }
    List<Scalar> scalars = new ArrayList<>();
    addScalars(scalars, type, 0, target);
    return new Shape(
        type, extension, IlmTypes.bytes(type, target), IlmTypes.alignment(type, target), scalars);
  }

  private static void addScalars(List<Scalar> scalars, IlmType type, long offset, Target target) {
    IlmType part = IlmTypes.part(type);
    int bytes = IlmTypes.bytes(part, target);
    scalars.add(new Scalar(part, offset, bytes));
    if (part != type) {
      scalars.add(new Scalar(part, offset + bytes, bytes));
    }
  }

  boolean isAggregate() {
    return type == IlmType.RECORD || IlmTypes.isComplex(type);
  }

  /** Whether it consists of one to {@code limit} reals of one type, and nothing else. */
  boolean isHomogeneous(int limit) {
    return !scalars.isEmpty()
        && scalars.size() <= limit
        && scalars.get(0).isReal()
        && scalars.stream().allMatch(scalar -> scalar.type() == scalars.get(0).type())
        && bytes == (long) scalars.size() * scalars.get(0).bytes();
  }

  /** The number of units of a size that hold it. */
  int units(int unitBytes) {
    return Math.toIntExact((bytes + unitBytes - 1) / unitBytes);
  }

  /** Its bytes as an LLVM array of integers. */
  ArgumentPassing asIntegers(int unitBytes) {
    int count = units(unitBytes);
    return ArgumentPassing.InPieces.whole(
        "[" + count + " x i" + unitBytes * Byte.SIZE + "]", (long) count * unitBytes);
  }

  /** Its bytes as one LLVM integer. */
  ArgumentPassing asInteger() {
    return ArgumentPassing.InPieces.whole("i" + bytes * Byte.SIZE, bytes);
  }

  /** A homogeneous aggregate as an LLVM array of reals. */
  ArgumentPassing asReals() {
    return ArgumentPassing.InPieces.whole(
        "[" + scalars.size() + " x " + LlvmSyntax.type(scalars.get(0).type()) + "]", bytes);
  }

  /** Each scalar on its own. */
  ArgumentPassing asScalars() {
    return new ArgumentPassing.InPieces(scalars.stream().map(Scalar::piece).toList());
  }

  /** A scalar as it is. */
  ArgumentPassing plain() {
    return new ArgumentPassing.Direct(LlvmSyntax.type(type), "");
  }

  /** A scalar, extended if it is an integer of fewer than {@code registerBytes} bytes. */
  ArgumentPassing extended(int registerBytes, boolean charIsSigned) {
    if (!IlmTypes.isInteger(type) || bytes >= registerBytes) {
      return plain();
    }
    boolean signed =
        extension == IlmExtension.SIGNED || (extension == IlmExtension.CHARACTER && charIsSigned);
    return new ArgumentPassing.Direct(LlvmSyntax.type(type), signed ? "signext" : "zeroext");
  }
}
