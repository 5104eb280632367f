package org.jflang.flang1.modfile;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Const;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.target.Target;

/** Stores a long constant array of numbers or truth values in one row, as bytes in Base64. */
@SuppressWarnings("subtyping") // The reader's ids are of all tables alike.
final class PackedArrays {
  /** What such a row starts with. The references to its type and shape, and its bytes, follow. */
  static final String START = "Const PACKED ";

  private static final int SHORTEST = 16;

  private final Compilation comp;
  private final Const consts;

  PackedArrays(Compilation comp) {
    this.comp = comp;
    consts = comp.consts;
  }

  boolean canPack(@ConstId int value) {
    if (!consts.is(value, ConstKind.ARRAY) || consts.arrayElementsCount(value) < SHORTEST) {
      return false;
    }
    int type = consts.type(value);
    ConstKind kind = elementKind(type);
    return kind != null
        && Arrays.stream(consts.arrayElements(value))
            .allMatch(element -> consts.is(element, kind) && consts.type(element) == type);
  }

  /** Null for a type whose values are not packed. */
  private ConstKind elementKind(@DtypeId int type) {
    return switch (comp.dtypes.kind(type)) {
      case INTEGER -> ConstKind.INTEGER;
      case REAL -> ConstKind.REAL;
      case COMPLEX -> ConstKind.COMPLEX;
      case LOGICAL -> ConstKind.LOGICAL;
      default -> null;
    };
  }

  private int elementBytes(@DtypeId int type) {
    return switch (elementKind(type)) {
      case LOGICAL -> 1;
      case COMPLEX -> 2 * width(type);
      default -> width(type);
    };
  }

  /** Of a number, or of one part. The kind of PowerPC's pair of doubles is no size. */
  private int width(@DtypeId int type) {
    int kind = comp.types.kind(type);
    return kind == Target.DOUBLE_DOUBLE_KIND ? 2 * Double.BYTES : kind;
  }

  String pack(@ConstId int array) {
    int type = consts.type(array);
    ByteBuffer bytes = ByteBuffer.allocate(consts.arrayElementsCount(array) * elementBytes(type));
    for (int element : consts.arrayElements(array)) {
      put(bytes, element, width(type));
    }
    return Base64.getEncoder().encodeToString(bytes.array());
  }

  private void put(ByteBuffer bytes, @ConstId int value, int width) {
    switch (consts.kind(value)) {
      case LOGICAL -> bytes.put((byte) (consts.logicalTruth(value) ? 1 : 0));
      case INTEGER -> put(bytes, consts.integerLow(value), consts.integerHigh(value), width);
      case REAL -> put(bytes, consts.realLow(value), consts.realHigh(value), width);
      default -> {
        put(bytes, consts.complexReal(value), width);
        put(bytes, consts.complexImaginary(value), width);
      }
    }
  }

  private static void put(ByteBuffer bytes, long low, long high, int width) {
    for (int i = 0; i < width; i++) {
      bytes.put((byte) ((i < Long.BYTES ? low : high) >>> (i % Long.BYTES * Byte.SIZE)));
    }
  }

  /**
   * @throws IllegalArgumentException if the text is damaged
   */
  @ConstId
  int unpack(@DtypeId int type, @ShdId int shape, String text) {
    ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(text));
    if (elementKind(type) == null || bytes.remaining() % elementBytes(type) != 0) {
      throw new IllegalArgumentException("a packed array does not fit its type");
    }
    int[] elements = new int[bytes.remaining() / elementBytes(type)];
    for (int i = 0; i < elements.length; i++) {
      elements[i] = take(bytes, type);
    }
    return consts.newArray(type, shape, elements);
  }

  private @ConstId int take(ByteBuffer bytes, @DtypeId int type) {
    int width = width(type);
    return switch (elementKind(type)) {
      case LOGICAL -> consts.newLogical(type, bytes.get() != 0);
      case INTEGER -> {
        int unused = Math.max(0, Long.BYTES - width) * Byte.SIZE;
        long low = word(bytes, width) << unused >> unused;
        long high = width > Long.BYTES ? word(bytes, width - Long.BYTES) : low >> (Long.SIZE - 1);
        yield consts.newInteger(type, low, high);
      }
      case REAL -> consts.newReal(type, word(bytes, width), word(bytes, width - Long.BYTES));
      default -> {
        int part = comp.types.real(comp.types.kind(type));
        yield consts.newComplex(type, take(bytes, part), take(bytes, part));
      }
    };
  }

  /** Takes so many bytes, but at most eight. */
  private static long word(ByteBuffer bytes, int count) {
    long word = 0;
    for (int i = 0; i < Math.min(count, Long.BYTES); i++) {
      word |= Byte.toUnsignedLong(bytes.get()) << (i * Byte.SIZE);
    }
    return word;
  }
}
