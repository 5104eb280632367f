package org.jflang.flang1.intrinsics;

import static org.jflang.shared.ids.Ids.NONE;

import java.math.BigInteger;
import org.jflang.flang1.fold.ScalarConstants;
import org.jflang.flang1.fold.TwosComplement;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;

/** The bit functions, on scalar constants. A position or count out of range gives no value. */
final class FoldBits {
  private final Compilation comp;
  private final ScalarConstants scalars;

  FoldBits(Compilation comp) {
    this.comp = comp;
    scalars = new ScalarConstants(comp);
  }

  @ConstId
  int fold(Intrinsic id, @DtypeId int type, @ConstId int[] args) {
    BigInteger i = scalars.unsigned(args[0]);
    int width = scalars.bitSize(comp.consts.type(args[0]));
    return switch (id) {
      case BGE -> scalars.of(type, i.compareTo(scalars.unsigned(args[1])) >= 0);
      case BGT -> scalars.of(type, i.compareTo(scalars.unsigned(args[1])) > 0);
      case BLE -> scalars.of(type, i.compareTo(scalars.unsigned(args[1])) <= 0);
      case BLT -> scalars.of(type, i.compareTo(scalars.unsigned(args[1])) < 0);
      case IAND -> scalars.of(type, i.and(scalars.unsigned(args[1])));
      case IOR -> scalars.of(type, i.or(scalars.unsigned(args[1])));
      case IEOR -> scalars.of(type, i.xor(scalars.unsigned(args[1])));
      case NOT -> scalars.of(type, i.not());
      case MERGE_BITS -> {
        BigInteger mask = scalars.unsigned(args[2]);
        yield scalars.of(type, i.and(mask).or(scalars.unsigned(args[1]).andNot(mask)));
      }
      case LEADZ -> scalars.of(type, width - i.bitLength());
      case TRAILZ -> scalars.of(type, i.signum() == 0 ? width : i.getLowestSetBit());
      case POPCNT -> scalars.of(type, i.bitCount());
      case POPPAR -> scalars.of(type, i.bitCount() & 1);
      case MASKL, MASKR -> mask(id, type, scalars.clamped(args[0]));
      case DSHIFTL, DSHIFTR -> doubleShift(id, type, args);
      case IBITS -> field(type, i, scalars.clamped(args[1]), scalars.clamped(args[2]));
      case ISHFTC ->
          rotate(
              type,
              i,
              scalars.clamped(args[1]),
              args[2] == NONE ? width : scalars.clamped(args[2]));
      default -> byCount(id, type, args[0], scalars.clamped(args[1]));
    };
  }

  private @ConstId int byCount(Intrinsic id, @DtypeId int type, @ConstId int value, long given) {
    int width = scalars.bitSize(comp.consts.type(value));
    if (given > width || given < (id == Intrinsic.ISHFT ? -width : 0)) {
      return NONE;
    }
    BigInteger i = scalars.unsigned(value);
    int count = (int) given;
    return switch (id) {
      case BTEST -> scalars.of(type, i.testBit(count));
      case IBCLR -> scalars.of(type, i.clearBit(count));
      case IBSET -> scalars.of(type, i.setBit(count));
      case ISHFT, SHIFTL -> scalars.of(type, i.shiftLeft(count));
      case SHIFTR -> scalars.of(type, i.shiftRight(count));
      case SHIFTA -> scalars.of(type, TwosComplement.wrap(i, width).shiftRight(count));
      default -> throw new IllegalArgumentException(id.name());
    };
  }

  private @ConstId int mask(Intrinsic id, @DtypeId int type, long count) {
    int width = scalars.bitSize(type);
    if (count < 0 || count > width) {
      return NONE;
    }
    int shift = id == Intrinsic.MASKL ? width - (int) count : 0;
    return scalars.of(type, TwosComplement.mask((int) count).shiftLeft(shift));
  }

  private @ConstId int doubleShift(Intrinsic id, @DtypeId int type, @ConstId int[] args) {
    int width = scalars.bitSize(type);
    long shift = scalars.clamped(args[2]);
    if (shift < 0 || shift > width) {
      return NONE;
    }
    BigInteger both = scalars.unsigned(args[0]).shiftLeft(width).or(scalars.unsigned(args[1]));
    return scalars.of(
        type, both.shiftRight((int) (id == Intrinsic.DSHIFTL ? width - shift : shift)));
  }

  private @ConstId int field(@DtypeId int type, BigInteger i, long position, long length) {
    return position < 0 || length < 0 || length > scalars.bitSize(type) - position
        ? NONE
        : scalars.of(type, TwosComplement.lowBits(i.shiftRight((int) position), (int) length));
  }

  private @ConstId int rotate(@DtypeId int type, BigInteger i, long shift, long size) {
    if (size < 1 || size > scalars.bitSize(type)) {
      return NONE;
    }
    BigInteger mask = TwosComplement.mask((int) size);
    BigInteger part = i.and(mask);
    int left = Math.floorMod(shift, (int) size);
    BigInteger rotated = part.shiftLeft(left).or(part.shiftRight((int) size - left));
    return scalars.of(type, i.andNot(mask).or(rotated.and(mask)));
  }
}
