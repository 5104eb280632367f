package org.jflang.flang1.intrinsics;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jflang.flang1.fold.ScalarConstants;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;

/** The character functions, on scalar constants. */
final class FoldCharacters {
  private final Compilation comp;
  private final ScalarConstants scalars;

  FoldCharacters(Compilation comp) {
    this.comp = comp;
    scalars = new ScalarConstants(comp);
  }

  /** REPEAT makes no string of more than {@code limit} characters. */
  @ConstId
  int fold(Intrinsic id, @DtypeId int type, @ConstId int[] args, int limit) {
    int kind = comp.types.kind(type);
    if (id == Intrinsic.CHAR) {
      return scalars.ofCharacters(kind, (int) scalars.clamped(args[0]));
    }
    int[] string = scalars.characters(args[0]);
    int blank = Types.blank(comp.types.kind(comp.consts.type(args[0])));
    int trimmed = last(string.length, i -> string[i] != blank);
    return switch (id) {
      case ICHAR -> string.length == 0 ? NONE : scalars.of(type, Integer.toUnsignedLong(string[0]));
      case ADJUSTL ->
          scalars.ofCharacters(
              kind, rotated(string, first(string.length, i -> string[i] != blank)));
      case ADJUSTR -> scalars.ofCharacters(kind, rotated(string, trimmed + 1));
      case LEN_TRIM -> scalars.of(type, trimmed);
      case TRIM -> scalars.withLength(args[0], trimmed);
      case REPEAT -> repeat(args[0], scalars.clamped(args[1]), limit / Math.max(1, string.length));
      default -> {
        boolean back = args[2] != NONE && scalars.truth(args[2]);
        yield scalars.of(type, search(id, string, scalars.characters(args[1]), back));
      }
    };
  }

  private @ConstId int repeat(@ConstId int string, long copies, int most) {
    String bytes = comp.consts.characterBytes(string);
    if (copies < 0 || (copies > most && !bytes.isEmpty())) {
      return NONE;
    }
    int kind = comp.types.kind(comp.consts.type(string));
    return bytes.isEmpty() ? string : scalars.ofBytes(kind, bytes.repeat((int) copies));
  }

  private static int search(Intrinsic id, int[] string, int[] sought, boolean back) {
    int count = id == Intrinsic.INDEX ? string.length - sought.length + 1 : string.length;
    IntPredicate found =
        id == Intrinsic.INDEX
            ? i -> Arrays.equals(string, i, i + sought.length, sought, 0, sought.length)
            : i ->
                (first(sought.length, j -> sought[j] == string[i]) > 0) == (id == Intrinsic.SCAN);
    return back ? last(count, found) : first(count, found);
  }

  /** The string turned so that it starts at a position; 0 leaves it. */
  private static int[] rotated(int[] string, int start) {
    int[] result = new int[string.length];
    Arrays.setAll(result, i -> string[(i + Math.max(0, start - 1)) % string.length]);
    return result;
  }

  /** Positions count from 1, and 0 means none; the test counts from 0. */
  private static int first(int count, IntPredicate test) {
    for (int i = 0; i < count; i++) {
      if (test.test(i)) {
        return i + 1;
      }
    }
    return 0;
  }

  private static int last(int count, IntPredicate test) {
    int position = Math.max(0, count);
    while (position > 0 && !test.test(position - 1)) {
      position--;
    }
    return position;
  }
}
