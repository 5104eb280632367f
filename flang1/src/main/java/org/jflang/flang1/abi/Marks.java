package org.jflang.flang1.abi;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Const;
import org.jflang.flang1.tables.TypeWalker;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.runtime.Mark;
import org.jflang.shared.runtime.MarkPattern;

/** The bit patterns by which {@code -fcheck=undefined} knows data that was never set. */
public final class Marks {
  /** Those of data so narrow that programs often hold them as values. */
  public static final int NARROW = Mark.BYTE.code() | Mark.SHORT.code() | Mark.TEXT.code();

  /** Eight bytes of the mark of a number or a pointer. */
  public static final long BITS = MarkPattern.WORD.code() * (1L << Integer.SIZE | 1);

  /** The bits that tell a character's mark. */
  public static final int TEXT_MASK = 0xFC;

  private final Compilation comp;
  private final Types types;

  public Marks(Compilation comp) {
    this.comp = comp;
    types = comp.types;
  }

  /** That of an intrinsic type; null for any other. */
  public Mark of(@DtypeId int type) {
    if (!types.isCharacter(type) && (!types.fitsRegister(type) || type == types.address)) {
      return null;
    }
    return switch (partBytes(type)) {
      case 1 -> types.isCharacter(type) ? Mark.TEXT : Mark.BYTE;
      case 2 -> Mark.SHORT;
      case 4 -> types.isReal(type) || types.isComplex(type) ? Mark.REAL : Mark.INTEGER;
      default -> Mark.WIDE;
    };
  }

  /** The size of a number, of half a complex one, or of a character. */
  public int partBytes(@DtypeId int type) {
    return types.isCharacter(type)
        ? types.kind(type)
        : (int) comp.layout.elementBytes(type) / (types.isComplex(type) ? 2 : 1);
  }

  /** Whether arithmetic or formatted input can give a value that equals the mark of a type. */
  public boolean arisesIn(@DtypeId int type) {
    boolean isFloating = types.isReal(type) || types.isComplex(type);
    return of(type) != null && !types.isLogical(type) && (!isFloating || of(type) == Mark.SHORT);
  }

  /** The sum of the marks of all that an object of a type can hold or lead to. */
  public int within(@DtypeId int type) {
    int[] sum = {0};
    TypeWalker.any(
        comp,
        type,
        component -> !comp.symbols.isProcedure(component),
        held -> {
          sum[0] |= of(held) == null ? 0 : of(held).code();
          return false;
        });
    return sum[0];
  }

  /** Whether the components of a derived type are the program's own to set, one by one. */
  public boolean hasMarkedComponents(@DtypeId int type) {
    if (!types.isDerived(type) || types.hasLengths(type) || types.holdsCoarray(type)) {
      return false;
    }
    int derived = comp.dtypes.derivedSym(type);
    String module = comp.syms.name(comp.syms.owner(derived));
    return !types.isEnum(type)
        && !module.startsWith("iso_")
        && !module.startsWith("ieee_")
        && !hasUnion(type);
  }

  public boolean hasUnion(@DtypeId int type) {
    long end = 0;
    for (int component :
        comp.syms.members(types.isDerived(type) ? comp.dtypes.derivedSym(type) : NONE)) {
      if (comp.syms.offset(component) < end) {
        return true;
      }
      end = comp.syms.offset(component) + comp.layout.storageBytes(component);
    }
    return false;
  }

  /** The sum of the marks that the file's constants equal or hold. */
  public int inConstants() {
    Const consts = comp.consts;
    int sum = 0;
    for (int value : consts.rows()) {
      int type = consts.type(value);
      sum |=
          switch (consts.kind(value)) {
            case INTEGER -> inBits(consts.integerLow(value), type);
            case REAL -> inBits(consts.realLow(value), type);
            case CHARACTER -> inBytes(consts.characterBytes(value), of(type).code());
            case BYTES -> inBytes(consts.bytesBytes(value), -1);
            default -> 0;
          };
    }
    return sum;
  }

  private int inBits(long bits, @DtypeId int type) {
    if (of(type) == null) {
      return 0;
    }
    int unused = Long.SIZE - Byte.SIZE * Math.min(partBytes(type), Long.BYTES);
    return (bits ^ BITS) << unused == 0 ? of(type).code() : 0;
  }

  private static int inBytes(String bytes, int possible) {
    int sum =
        bytes.chars().anyMatch(code -> (code & TEXT_MASK) == MarkPattern.TEXT_BYTE.code())
            ? Mark.TEXT.code()
            : 0;
    sum |= bytes.contains(bytes(1, 1)) ? Mark.BYTE.code() : 0;
    sum |= bytes.contains(bytes(2, 2)) ? Mark.SHORT.code() : 0;
    sum |=
        bytes.contains(bytes(4, 4)) ? Mark.INTEGER.code() | Mark.REAL.code() | Mark.WIDE.code() : 0;
    return sum & possible;
  }

  /** So many bytes of the marks of numbers whose parts have some size. */
  public static String bytes(int partBytes, int count) {
    StringBuilder image = new StringBuilder();
    for (int i = 0; i < count; i++) {
      image.append((char) (BITS >>> (i % Math.min(partBytes, Long.BYTES) * Byte.SIZE) & 0xFF));
    }
    return image.toString();
  }
}
