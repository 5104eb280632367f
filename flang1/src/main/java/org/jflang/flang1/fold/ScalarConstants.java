package org.jflang.flang1.fold;

import java.math.BigInteger;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Const;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.options.Switch;

/** Turns scalar constants into numbers and characters that Java can work on, and back. */
public final class ScalarConstants {
  private final Compilation comp;
  private final Const consts;
  private final Types types;

  public ScalarConstants(Compilation comp) {
    this.comp = comp;
    consts = comp.consts;
    types = comp.types;
  }

  public int bitSize(@DtypeId int integerType) {
    return Byte.SIZE * types.kind(integerType);
  }

  public RealFormat format(@DtypeId int realOrComplex) {
    return RealFormat.ofKind(types.kind(realOrComplex));
  }

  public BigInteger integer(@ConstId int value) {
    BigInteger bits = TwosComplement.join(consts.integerLow(value), consts.integerHigh(value));
    int type = consts.type(value);
    return types.isUnsigned(type) ? TwosComplement.lowBits(bits, bitSize(type)) : bits;
  }

  /** An integer, or the nearest long. */
  public long clamped(@ConstId int value) {
    long low = consts.integerLow(value);
    long high = consts.integerHigh(value);
    if (high == low >> 63) {
      return low;
    }
    return high < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
  }

  /** The bits of an integer or BOZ constant, as a number that is not negative. */
  public BigInteger unsigned(@ConstId int value) {
    return consts.is(value, ConstKind.BOZ)
        ? TwosComplement.lowBits(
            TwosComplement.join(consts.bozLow(value), consts.bozHigh(value)), 128)
        : TwosComplement.lowBits(integer(value), bitSize(consts.type(value)));
  }

  public boolean fits(@DtypeId int integerType, BigInteger value) {
    return types.isUnsigned(integerType)
        ? value.signum() >= 0 && value.bitLength() <= bitSize(integerType)
        : value.bitLength() < bitSize(integerType);
  }

  /** The greatest or the least value of an INTEGER or UNSIGNED type. */
  public BigInteger limit(@DtypeId int type, boolean greatest) {
    if (types.isUnsigned(type)) {
      return greatest ? TwosComplement.mask(bitSize(type)) : BigInteger.ZERO;
    }
    BigInteger huge = TwosComplement.mask(bitSize(type) - 1);
    return greatest ? huge : huge.not();
  }

  /** It wraps if it does not fit. */
  public @ConstId int of(@DtypeId int integerType, BigInteger value) {
    BigInteger wrapped = TwosComplement.wrap(value, bitSize(integerType));
    return consts.newInteger(integerType, wrapped.longValue(), TwosComplement.highWord(wrapped));
  }

  /** It wraps if it does not fit. */
  public @ConstId int of(@DtypeId int integerType, long value) {
    int unused = Math.max(0, Long.SIZE - bitSize(integerType));
    return comp.constants.integer(integerType, value << unused >> unused);
  }

  public Real real(@ConstId int value) {
    BigInteger bits = TwosComplement.join(consts.realLow(value), consts.realHigh(value));
    return format(consts.type(value)).loaded(bits);
  }

  public @ConstId int of(Real value) {
    BigInteger bits = value.format().stored(value);
    return consts.newReal(
        types.real(value.format().kind), bits.longValue(), TwosComplement.highWord(bits));
  }

  public Complex complex(@ConstId int value) {
    return new Complex(real(consts.complexReal(value)), real(consts.complexImaginary(value)));
  }

  public @ConstId int of(Complex value) {
    return consts.newComplex(
        types.complex(value.format().kind), of(value.real()), of(value.imaginary()));
  }

  /** The value of a logical constant, which TRANSFER may have left as raw bytes. */
  public boolean truth(@ConstId int value) {
    return consts.is(value, ConstKind.LOGICAL)
        ? consts.logicalTruth(value)
        : isTrue(ConstantBytes.number(consts.bytesBytes(value)));
  }

  boolean isTrue(BigInteger bits) {
    return comp.options.has(Switch.TRUE_IS_MINUS_ONE) ? bits.testBit(0) : bits.signum() != 0;
  }

  /** The integer that a logical value of this type is stored as. */
  int storedAs(@DtypeId int logicalType, boolean truth) {
    boolean minusOne = comp.options.has(Switch.TRUE_IS_MINUS_ONE) && types.kind(logicalType) != 1;
    return truth ? (minusOne ? -1 : 1) : 0;
  }

  public @ConstId int of(@DtypeId int logicalType, boolean truth) {
    return consts.newLogical(logicalType, truth);
  }

  /** The codes of a character constant. */
  public int[] characters(@ConstId int value) {
    String bytes = consts.characterBytes(value);
    int kind = types.kind(consts.type(value));
    int[] codes = new int[bytes.length() / kind];
    for (int i = 0; i < bytes.length(); i++) {
      codes[i / kind] |= bytes.charAt(i) << (Byte.SIZE * (i % kind));
    }
    return codes;
  }

  public @ConstId int ofCharacters(int kind, int... codes) {
    return ofBytes(kind, storageOf(kind, codes));
  }

  private static String storageOf(int kind, int... codes) {
    StringBuilder bytes = new StringBuilder(codes.length * kind);
    for (int i = 0; i < codes.length * kind; i++) {
      bytes.append((char) ((codes[i / kind] >>> (Byte.SIZE * (i % kind))) & 0xFF));
    }
    return bytes.toString();
  }

  /** A character constant from its storage. */
  public @ConstId int ofBytes(int kind, String bytes) {
    return consts.newCharacter(types.character(kind, bytes.length() / kind), bytes);
  }

  /** A character constant, cut or padded with blanks. */
  public @ConstId int withLength(@ConstId int value, long length) {
    int kind = types.kind(consts.type(value));
    return ofBytes(kind, padded(consts.characterBytes(value), kind, length * kind));
  }

  /** Storage of characters of a kind, cut or padded with blanks to a number of bytes. */
  static String padded(String bytes, int kind, long size) {
    int missing = Math.toIntExact(size) - bytes.length();
    return missing <= 0
        ? bytes.substring(0, (int) size)
        : bytes + storageOf(kind, Types.blank(kind)).repeat(missing / kind);
  }
}
