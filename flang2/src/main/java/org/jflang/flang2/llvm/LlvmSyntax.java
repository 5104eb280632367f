package org.jflang.flang2.llvm;

import java.math.BigInteger;
import java.util.HexFormat;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.text.Ascii;

/** The spelling of names, strings, types and constants in LLVM's text form. */
public final class LlvmSyntax {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private LlvmSyntax() {}

  /** A global's name, which may hold any byte. */
  public static String global(String name) {
    return "@" + identifier(name);
  }

  /** A name as it stands after its sigil. */
  public static String identifier(String name) {
    boolean plain = !name.isEmpty() && !Ascii.isDigit(name.charAt(0));
    for (int i = 0; plain && i < name.length(); i++) {
      plain = Ascii.isNamePart(name.charAt(i)) || name.charAt(i) == '.';
    }
    return plain ? name : quoted(name);
  }

  /** A byte string in quotes. */
  public static String quoted(String bytes) {
    return '"' + escaped(bytes) + '"';
  }

  /** A byte string as it stands between quotes. */
  public static String escaped(String bytes) {
    StringBuilder text = new StringBuilder(bytes.length());
    for (int i = 0; i < bytes.length(); i++) {
      char c = bytes.charAt(i);
      if (c >= ' ' && c <= '~' && c != '"' && c != '\\') {
        text.append(c);
      } else {
        HEX.toHexDigits(text.append('\\'), (byte) c);
      }
    }
    return text.toString();
  }

  /** The LLVM type of a scalar. Complex values are two scalars, and records are bytes. */
  public static String type(IlmType type) {
    return switch (type) {
      case VOID -> "void";
      case TRUTH -> "i1";
      case I8 -> "i8";
      case I16 -> "i16";
      case I32 -> "i32";
      case I64 -> "i64";
      case I128 -> "i128";
      case F16 -> "half";
      case F32 -> "float";
      case F64 -> "double";
      case F80 -> "x86_fp80";
      case F128 -> "fp128";
      case F64X2 -> "ppc_fp128";
      case PTR -> "ptr";
      case C16, C32, C64, C80, C128, C64X2, RECORD ->
          throw new IllegalArgumentException(type + " is not a scalar");
    };
  }

  /** The suffix that selects a type's version of an overloaded intrinsic. */
  public static String overload(IlmType type) {
    return switch (type) {
      case F16 -> ".f16";
      case F32 -> ".f32";
      case F64 -> ".f64";
      case F80 -> ".f80";
      case F128 -> ".f128";
      case F64X2 -> ".ppcf128";
      default -> "." + type(type);
    };
  }

  public static String bytes(long count) {
    return "[" + count + " x i8]";
  }

  /** The constant with the given low and high 64 bits. */
  public static String constant(IlmType type, long low, long high) {
    return switch (type) {
      case TRUTH -> low == 0 ? "false" : "true";
      case I8 -> Byte.toString((byte) low);
      case I16 -> Short.toString((short) low);
      case I32 -> Integer.toString((int) low);
      case I64 -> Long.toString(low);
      case I128 ->
          BigInteger.valueOf(high)
              .shiftLeft(Long.SIZE)
              .or(new BigInteger(Long.toUnsignedString(low)))
              .toString();
      case F16 -> "0xH" + HEX.toHexDigits((short) low);
      case F32 -> "0x" + HEX.toHexDigits(widen((int) low));
      case F64 -> "0x" + HEX.toHexDigits(low);
      case F80 -> "0xK" + HEX.toHexDigits((short) high) + HEX.toHexDigits(low);
      case F64X2 -> "0xM" + HEX.toHexDigits(low) + HEX.toHexDigits(high);
      case F128 -> "0xL" + HEX.toHexDigits(low) + HEX.toHexDigits(high);
      case PTR -> "null";
      case VOID, C16, C32, C64, C80, C128, C64X2, RECORD ->
          throw new IllegalArgumentException(type + " has no constants");
    };
  }

  /** LLVM spells a float as a double. A Java conversion would quieten a signalling NaN. */
  private static long widen(int bits) {
    float value = Float.intBitsToFloat(bits);
    if (!Float.isNaN(value)) {
      return Double.doubleToRawLongBits(value);
    }
    return (bits < 0 ? Long.MIN_VALUE : 0) | 0x7FFL << 52 | (bits & 0x7FFFFFL) << 29;
  }
}
