package org.jflang.flang1.fold;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.jflang.shared.ids.Ids.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Const;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymToConst;
import org.jflang.shared.text.WideText;

/** Literals, and constants given another type. Where there is no such value the result is NONE. */
public final class ConstantConversions {
  private static final int BOZ_BITS = 128;

  /** Exponents are cut to this, which is still far beyond any kind's. */
  private static final BigInteger EXPONENT_LIMIT = BigInteger.valueOf(100_000_000);

  private final Compilation comp;
  private final Const consts;
  private final Types types;
  private final ScalarConstants scalars;
  private final ConstantArrays arrays;
  private final ConstantBytes storage;

  public ConstantConversions(Compilation comp) {
    this.comp = comp;
    consts = comp.consts;
    types = comp.types;
    scalars = new ScalarConstants(comp);
    arrays = new ConstantArrays(comp);
    storage = new ConstantBytes(comp);
  }

  public @ConstId int integer(String digits, @DtypeId int type) {
    return integer(digits, type, false);
  }

  /** With its sign, the most negative integer fits too. */
  public @ConstId int integer(String digits, @DtypeId int type, boolean negated) {
    BigInteger value = negated ? new BigInteger(digits).negate() : new BigInteger(digits);
    return scalars.fits(type, value) ? scalars.of(type, value) : NONE;
  }

  /** A real literal with any exponent letter, correctly rounded; infinite if it is too large. */
  public @ConstId int real(String text, @DtypeId int type) {
    int letter = 0;
    while (letter < text.length() && !Character.isLetter(text.charAt(letter))) {
      letter++;
    }
    BigDecimal value = new BigDecimal(text.substring(0, letter));
    if (letter < text.length()) {
      BigInteger exponent = new BigInteger(text.substring(letter + 1));
      value =
          value.scaleByPowerOfTen(
              exponent.min(EXPONENT_LIMIT).max(EXPONENT_LIMIT.negate()).intValue());
    }
    return scalars.of(scalars.format(type).of(value));
  }

  public boolean isInfinite(@ConstId int value) {
    return consts.is(value, ConstKind.REAL) && scalars.real(value).isInfinite();
  }

  public @ConstId int boz(String digits, int radix) {
    BigInteger bits = digits.isEmpty() ? BigInteger.ZERO : new BigInteger(digits, radix);
    return bits.bitLength() > BOZ_BITS
        ? NONE
        : consts.newBoz(types.typeless, bits.longValue(), TwosComplement.highWord(bits));
  }

  public @ConstId int hollerith(String bytes) {
    return consts.newBytes(types.typeless, bytes);
  }

  /** A character literal; each byte of the source is one character. */
  public @ConstId int string(String bytes, int kind) {
    return kind == 1
        ? scalars.ofBytes(kind, WideText.hasOnlyBytes(bytes) ? bytes : narrowed(bytes))
        : scalars.ofCharacters(kind, WideText.codes(bytes));
  }

  /** An NCHARACTER literal. In EUC, a byte above 127 and the next one make one character. */
  public @ConstId int kanji(String bytes) {
    IntArrayList codes = new IntArrayList();
    int at = 0;
    while (at < bytes.length()) {
      int code = bytes.charAt(at++);
      codes.add(
          code > Byte.MAX_VALUE && at < bytes.length()
              ? (code << Byte.SIZE) | bytes.charAt(at++)
              : code);
    }
    return scalars.ofCharacters(Types.KANJI_KIND, codes.toIntArray());
  }

  /** An escape may give a character that is no byte; in a default string it becomes UTF-8. */
  private static String narrowed(String text) {
    return Arrays.stream(WideText.codes(text))
        .map(c -> Character.isValidCodePoint(c) ? c : '?')
        .mapToObj(
            c ->
                c <= 0xFF
                    ? Character.toString(c)
                    : new String(Character.toString(c).getBytes(UTF_8), ISO_8859_1))
        .collect(Collectors.joining());
  }

  /** A complex literal from two numbers of any type. */
  public @ConstId int complex(@ConstId int real, @ConstId int imaginary, @DtypeId int type) {
    int part = types.real(types.kind(type));
    int first = convert(real, part);
    int second = convert(imaginary, part);
    return first == NONE || second == NONE ? NONE : consts.newComplex(type, first, second);
  }

  /** The bits of a BOZ constant, padded with zeros, or of text, padded with blanks, as a type. */
  public @ConstId int typed(@ConstId int value, @DtypeId int type) {
    if (consts.is(value, ConstKind.NULL)) {
      return consts.newNull(type);
    }
    String bytes = storage.of(value).bytes();
    boolean isBoz = consts.is(value, ConstKind.BOZ);
    if (types.hasVariableLength(type)) {
      return isBoz ? NONE : string(bytes, types.kind(type));
    }
    long size = comp.layout.elementBytes(type);
    if (size < 0 || size > ConstantArrays.LIMIT) {
      return NONE;
    }
    return storage.read(isBoz ? bytes : ScalarConstants.padded(bytes, 1, size), 0, type);
  }

  /**
   * A constant as assignment would leave it in an object of this type and shape: converted, cut or
   * padded, and repeated. A length or shape that is not constant, or NONE, keeps the value's.
   */
  public @ConstId int fit(@ConstId int value, @DtypeId int type, @ShdId int shape) {
    if (value == NONE) {
      return NONE;
    }
    int converted = convert(value, type);
    if (converted != NONE && types.isCharacter(type) && !types.hasVariableLength(type)) {
      converted = withLength(converted, types.constantLength(type));
    }
    if (converted == NONE || comp.shapes.constantSize(shape) == Shapes.UNKNOWN || shape == NONE) {
      return converted;
    }
    long[] extents = comp.shapes.constantExtents(shape);
    if (consts.is(converted, ConstKind.ARRAY)) {
      return Arrays.equals(extents, arrays.extents(converted)) ? converted : NONE;
    }
    return arrays.filled(converted, extents);
  }

  /** A character scalar or array, cut or padded. */
  @ConstId
  int withLength(@ConstId int value, long length) {
    int kind = types.kind(consts.type(value));
    int type = types.character(kind, length);
    if (consts.type(value) == type || consts.is(value, ConstKind.NULL)) {
      return value;
    }
    return length > ConstantArrays.LIMIT
        ? NONE
        : arrays.map(type, one -> scalars.withLength(one[0], Math.max(0, length)), value);
  }

  /** A scalar or array with another type or kind; a character length is left as it is. */
  public @ConstId int convert(@ConstId int value, @DtypeId int type) {
    int from = consts.type(value);
    if (types.sameTypeAndKind(from, type)) {
      return value;
    }
    int result =
        types.isCharacter(from) && types.isCharacter(type)
            ? types.character(types.kind(type), types.constantLength(from))
            : type;
    return arrays.map(result, one -> convertScalar(one[0], type), value);
  }

  private @ConstId int convertScalar(@ConstId int value, @DtypeId int type) {
    return switch (comp.dtypes.kind(consts.type(value))) {
      case TYPELESS -> typed(value, type);
      case INTEGER, UNSIGNED -> fromInteger(scalars.integer(value), type);
      case REAL -> fromComplex(Complex.of(scalars.real(value)), type);
      case COMPLEX -> fromComplex(scalars.complex(value), type);
      case LOGICAL -> fromLogical(value, type);
      case CHARACTER ->
          types.isCharacter(type) ? withKind(value, types.kind(type)) : typed(value, type);
      default -> NONE;
    };
  }

  /** A character that the new kind lacks becomes a question mark. */
  private @ConstId int withKind(@ConstId int value, int kind) {
    int[] codes = scalars.characters(value);
    Arrays.setAll(codes, i -> kind == 1 && codes[i] >>> Byte.SIZE != 0 ? '?' : codes[i]);
    return scalars.ofCharacters(kind, codes);
  }

  private @ConstId int fromInteger(BigInteger value, @DtypeId int type) {
    return switch (comp.dtypes.kind(type)) {
      case INTEGER, UNSIGNED -> scalars.of(type, value);
      case REAL, COMPLEX -> fromComplex(Complex.of(scalars.format(type).of(value)), type);
      case LOGICAL -> {
        StringBuilder bytes = new StringBuilder();
        ConstantBytes.append(value, types.kind(type), bytes);
        yield storage.read(bytes.toString(), 0, type);
      }
      default -> NONE;
    };
  }

  private @ConstId int fromComplex(Complex value, @DtypeId int type) {
    return switch (comp.dtypes.kind(type)) {
      case INTEGER, UNSIGNED -> toInteger(value.real(), RoundingMode.DOWN, type);
      case REAL -> scalars.of(value.real().to(scalars.format(type)));
      case COMPLEX -> scalars.of(value.to(scalars.format(type)));
      default -> NONE;
    };
  }

  public @ConstId int toInteger(Real value, RoundingMode mode, @DtypeId int type) {
    if (!value.isFinite()) {
      return NONE;
    }
    BigInteger whole = value.toInteger(mode);
    return scalars.fits(type, whole) ? scalars.of(type, whole) : NONE;
  }

  private @ConstId int fromLogical(@ConstId int value, @DtypeId int type) {
    if (types.isLogical(type)) {
      return scalars.of(type, scalars.truth(value));
    }
    String bytes = storage.of(value).bytes();
    return fromInteger(
        TwosComplement.wrap(ConstantBytes.number(bytes), bytes.length() * Byte.SIZE), type);
  }

  /** See {@link org.jflang.flang1.tables.Folding#evaluate}. */
  public @ConstId int evaluate(@AstId int expr, SymToConst bindings) {
    return comp.folder.evaluate(expr, bindings);
  }

  /** A scalar as a message would quote it. */
  public String text(@ConstId int value) {
    return switch (consts.kind(value)) {
      case INTEGER -> scalars.integer(value).toString();
      case LOGICAL -> consts.logicalTruth(value) ? ".true." : ".false.";
      case CHARACTER -> "'" + consts.characterBytes(withKind(value, 1)) + "'";
      case REAL -> scalars.real(value).toString();
      case COMPLEX ->
          "(" + text(consts.complexReal(value)) + "," + text(consts.complexImaginary(value)) + ")";
      case BOZ -> "z'" + scalars.unsigned(value).toString(16) + "'";
      case BYTES -> consts.bytesBytes(value).length() + "H" + consts.bytesBytes(value);
      case NULL -> "null()";
      case DESCRIPTOR -> "a pointer";
      case ADDRESS -> "loc(" + comp.syms.name(consts.addressTarget(value)) + ")";
      case ARRAY -> "[...]";
      case STRUCTURE -> comp.syms.name(comp.dtypes.derivedSym(consts.type(value))) + "(...)";
    };
  }
}
