package org.jflang.flang1.intrinsics;

import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import org.jflang.flang1.fold.RealFormat;
import org.jflang.flang1.fold.TwosComplement;
import org.jflang.shared.target.Target;

/** What the SELECTED_*_KIND functions answer for a target. */
public record KindSelection(Target target) {
  /** The decimal exponent range of an integer kind. */
  public static int integerRange(int kind) {
    return decimalRange(Byte.SIZE * kind - 1);
  }

  public static int unsignedRange(int kind) {
    return decimalRange(Byte.SIZE * kind);
  }

  static int decimalRange(int bits) {
    return TwosComplement.mask(bits).toString().length() - 1;
  }

  int unsigned(long range) {
    return least(target.integerKinds(), kind -> unsignedRange(kind) >= range);
  }

  static int character(String name) {
    return switch (name.stripTrailing().toLowerCase(Locale.ROOT)) {
      case "ascii", "default" -> 1;
      case "iso_10646" -> 4;
      default -> -1;
    };
  }

  int integer(long range) {
    return least(target.integerKinds(), kind -> integerRange(kind) >= range);
  }

  int logical(long bits) {
    return least(target.logicalKinds(), kind -> Byte.SIZE * (long) kind >= bits);
  }

  /** The widest format has both the greatest precision and the greatest range. */
  int real(long precision, long range, long radix) {
    if (radix != 2) {
      return -5;
    }
    int precise =
        least(target.ieeeRealKinds(), kind -> RealFormat.ofKind(kind).precision >= precision);
    int wide = least(target.ieeeRealKinds(), kind -> RealFormat.ofKind(kind).range >= range);
    return precise > 0 && wide > 0
        ? Math.max(precise, wide)
        : (precise < 0 ? -1 : 0) + (wide < 0 ? -2 : 0);
  }

  private static int least(List<Integer> kinds, IntPredicate suffices) {
    return kinds.stream().filter(suffices::test).findFirst().orElse(-1);
  }
}
