package org.jflang.flang1.fold;

import static org.jflang.shared.ids.Ids.NONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Const;
import org.jflang.flang1.tables.Representation;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.ConstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;

/** Constants as they lie in the target's memory, where the low byte always comes first. */
public final class ConstantBytes {
  /** An address within an image, whose own bytes there are zero. */
  public record Relocation(long offset, @SymId int target, long addend) {}

  /** A byte string, and the addresses in it in order. Padding and undefined parts are zero. */
  public record Image(String bytes, List<Relocation> relocations) {}

  private static final int BOZ_BYTES = 16;

  private final Compilation comp;
  private final Const consts;
  private final ScalarConstants scalars;
  private final ConstantArrays arrays;

  public ConstantBytes(Compilation comp) {
    this.comp = comp;
    consts = comp.consts;
    scalars = new ScalarConstants(comp);
    arrays = new ConstantArrays(comp);
  }

  /** A pointer is one address, even if its variable is a descriptor. */
  public Image of(@ConstId int value) {
    StringBuilder bytes = new StringBuilder();
    List<Relocation> relocations = new ArrayList<>();
    append(value, bytes, relocations);
    return new Image(bytes.toString(), relocations);
  }

  private void append(@ConstId int value, StringBuilder bytes, List<Relocation> relocations) {
    int type = consts.type(value);
    int pointerBytes = comp.options.target().pointerBytes();
    switch (consts.kind(value)) {
      case INTEGER -> append(scalars.integer(value), size(type), bytes);
      case REAL ->
          append(
              TwosComplement.join(consts.realLow(value), consts.realHigh(value)),
              size(type),
              bytes);
      case LOGICAL ->
          append(
              BigInteger.valueOf(scalars.storedAs(type, scalars.truth(value))), size(type), bytes);
      case BOZ -> append(scalars.unsigned(value), BOZ_BYTES, bytes);
      case CHARACTER -> bytes.append(consts.characterBytes(value));
      case BYTES -> bytes.append(consts.bytesBytes(value));
      case NULL -> append(BigInteger.ZERO, pointerBytes, bytes);
      case ADDRESS -> {
        relocations.add(
            new Relocation(
                bytes.length(), consts.addressTarget(value), consts.addressOffset(value)));
        append(BigInteger.ZERO, pointerBytes, bytes);
      }
      case DESCRIPTOR -> append(consts.descriptorBase(value), bytes, relocations);
      case COMPLEX -> {
        append(consts.complexReal(value), bytes, relocations);
        append(consts.complexImaginary(value), bytes, relocations);
      }
      case ARRAY -> {
        long count = comp.constants.size(value);
        for (long i = 0; i < count; i++) {
          append(comp.constants.element(value, i), bytes, relocations);
        }
      }
      case STRUCTURE -> appendStructure(value, bytes, relocations);
    }
  }

  private void appendStructure(
      @ConstId int value, StringBuilder bytes, List<Relocation> relocations) {
    int start = bytes.length();
    int definition = comp.dtypes.derivedSym(consts.type(value));
    for (int i = 0; i < consts.structureComponentsCount(value); i++) {
      if (consts.structureComponentsAt(value, i) != NONE) {
        bytes.setLength(start + (int) comp.syms.offset(comp.syms.membersAt(definition, i)));
        append(consts.structureComponentsAt(value, i), bytes, relocations);
      }
    }
    bytes.setLength(start + size(consts.type(value)));
  }

  static void append(BigInteger number, int count, StringBuilder bytes) {
    long low = number.longValue();
    long high = count > Long.BYTES ? TwosComplement.highWord(number) : 0;
    for (int i = 0; i < count; i++) {
      long word = i < Long.BYTES ? low : high;
      bytes.append(
          i < 2 * Long.BYTES ? (char) ((word >>> (i % Long.BYTES * Byte.SIZE)) & 0xFF) : 0);
    }
  }

  private int size(@DtypeId int type) {
    return Math.toIntExact(comp.layout.elementBytes(type));
  }

  /** The unsigned number that some bytes spell. */
  static BigInteger number(String bytes) {
    byte[] highFirst = new byte[bytes.length()];
    for (int i = 0; i < highFirst.length; i++) {
      highFirst[highFirst.length - 1 - i] = (byte) bytes.charAt(i);
    }
    return new BigInteger(1, highFirst);
  }

  /**
   * The scalar, or with extents the array, that lies at an offset of some bytes; missing bytes are
   * zero. It is NONE for a type that holds addresses, unless those are null.
   */
  public @ConstId int read(String bytes, long offset, @DtypeId int type, long... extents) {
    int size = size(type);
    return arrays.generate(
        type, extents, index -> readScalar(slice(bytes, offset + (long) index * size, size), type));
  }

  private static String slice(String bytes, long offset, int size) {
    int start = (int) Math.min(offset, bytes.length());
    String present = bytes.substring(start, Math.min(start + size, bytes.length()));
    return present + "\0".repeat(size - present.length());
  }

  private @ConstId int readScalar(String bytes, @DtypeId int type) {
    return switch (comp.dtypes.kind(type)) {
      case INTEGER, UNSIGNED -> scalars.of(type, number(bytes));
      case REAL -> scalars.of(readReal(bytes, type));
      case COMPLEX ->
          scalars.of(
              new Complex(
                  readReal(bytes, type), readReal(bytes.substring(bytes.length() / 2), type)));
      case LOGICAL -> {
        int plain = scalars.of(type, scalars.isTrue(number(bytes)));
        yield of(plain).bytes().equals(bytes) ? plain : consts.newBytes(type, bytes);
      }
      case CHARACTER -> scalars.ofBytes(comp.types.kind(type), bytes);
      case DERIVED -> readStructure(bytes, type);
      case UNLIMITED, ASSUMED, TYPELESS, ADDRESS, ERROR -> NONE;
    };
  }

  private Real readReal(String bytes, @DtypeId int type) {
    return scalars.format(type).loaded(number(bytes));
  }

  private @ConstId int readStructure(String bytes, @DtypeId int type) {
    ConstList components = new ConstList();
    for (int member : comp.syms.members(comp.dtypes.derivedSym(type))) {
      long offset = comp.syms.offset(member);
      @ConstId int value;
      if (comp.layout.representation(member) == Representation.DIRECT) {
        long[] extents = comp.shapes.constantExtents(comp.syms.shape(member));
        value = read(bytes, offset, comp.syms.type(member), extents);
      } else {
        String address = slice(bytes, offset, comp.options.target().pointerBytes());
        value = number(address).signum() == 0 ? consts.newNull(comp.types.address) : NONE;
      }
      if (value == NONE) {
        return NONE;
      }
      components.add(value);
    }
    return consts.newStructure(type, components.toArray());
  }
}
