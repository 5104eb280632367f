package org.jflang.flang1.intrinsics;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jflang.flang1.fold.ConstantArrays;
import org.jflang.flang1.fold.ConstantConversions;
import org.jflang.flang1.fold.FoldOperations;
import org.jflang.flang1.fold.RealFormat;
import org.jflang.flang1.fold.RealFunctions;
import org.jflang.flang1.fold.ScalarConstants;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;

/** The reductions and locations, on constant arrays. */
final class FoldReductions {
  private final Compilation comp;
  private final Types types;
  private final ScalarConstants scalars;
  private final ConstantConversions values;
  private final FoldOperations operations;
  private final ConstantArrays arrays;

  FoldReductions(Compilation comp) {
    this.comp = comp;
    types = comp.types;
    scalars = new ScalarConstants(comp);
    values = new ConstantConversions(comp);
    operations = new FoldOperations(comp);
    arrays = new ConstantArrays(comp);
  }

  @ConstId
  int fold(Intrinsic id, @DtypeId int type, @ConstId int[] args, int limit) {
    if (id == Intrinsic.REDUCE || comp.constants.size(args[0]) > limit) {
      return NONE;
    }
    int dimIndex = id == Intrinsic.FINDLOC ? 2 : 1;
    boolean hasMask = id != Intrinsic.COUNT && args.length > dimIndex + 1;
    int mask = hasMask ? args[dimIndex + 1] : NONE;
    long[] extents = arrays.extents(args[0]);
    long dim = args[dimIndex] == NONE ? 1 : scalars.clamped(args[dimIndex]);
    if (dim < 1 || dim > extents.length) {
      return NONE;
    }
    ArrayLines lines =
        args[dimIndex] == NONE
            ? ArrayLines.whole(extents)
            : ArrayLines.along(extents, (int) dim - 1);
    if (id != Intrinsic.FINDLOC && id != Intrinsic.MAXLOC && id != Intrinsic.MINLOC) {
      int valueType = id == Intrinsic.COUNT ? type : comp.consts.type(args[0]);
      return arrays.generate(
          valueType, lines.others(), i -> reduce(id, valueType, line(args[0], mask, lines, i)));
    }
    int sought = id == Intrinsic.FINDLOC ? args[1] : NONE;
    boolean back = args[args.length - 1] != NONE && scalars.truth(args[args.length - 1]);
    IntUnaryOperator place = i -> locate(id, line(args[0], mask, lines, i), sought, back);
    if (args[dimIndex] != NONE) {
      return arrays.generate(type, lines.others(), i -> scalars.of(type, place.applyAsInt(i) + 1L));
    }
    int found = place.applyAsInt(0);
    return arrays.generate(
        type,
        new long[] {extents.length},
        i -> scalars.of(type, found < 0 ? 0 : ArrayLines.along(extents, i).placeOf(found) + 1));
  }

  /** The elements of a line, with NONE for those that the mask hides. */
  private @ConstId int[] line(@ConstId int array, @ConstId int mask, ArrayLines lines, int line) {
    @ConstId int[] elements = new @ConstId int[(int) lines.length()];
    for (int i = 0; i < elements.length; i++) {
      long index = lines.element(line, i);
      if (mask == NONE || scalars.truth(comp.constants.element(mask, index))) {
        elements[i] = comp.constants.element(array, index);
      }
    }
    return elements;
  }

  /** The place in a line, or -1. A NaN is an extreme only if there is nothing else. */
  private int locate(Intrinsic id, @ConstId int[] line, @ConstId int sought, boolean back) {
    Operator beats = id == Intrinsic.MAXLOC || id == Intrinsic.MAXVAL ? Operator.GT : Operator.LT;
    int best = -1;
    for (int n = 0; n < line.length; n++) {
      int i = back ? line.length - 1 - n : n;
      if (line[i] == NONE) {
        continue;
      }
      if (sought != NONE) {
        if (operations.holds(Operator.EQ, line[i], sought)) {
          return i;
        }
      } else if (best < 0
          || operations.holds(beats, line[i], line[best])
          || (operations.isNaN(line[best]) && !operations.isNaN(line[i]))) {
        best = i;
      }
    }
    return best;
  }

  private @ConstId int reduce(Intrinsic id, @DtypeId int type, @ConstId int[] line) {
    if (id == Intrinsic.MAXVAL || id == Intrinsic.MINVAL) {
      int best = locate(id, line, NONE, false);
      return best < 0 ? farthest(type, id == Intrinsic.MINVAL) : line[best];
    }
    int result =
        switch (id) {
          case ALL, ANY, PARITY -> scalars.of(type, id == Intrinsic.ALL);
          case IALL -> scalars.of(type, -1);
          case NORM2 -> scalars.of(RealFormat.QUAD.zero());
          default -> number(type, id == Intrinsic.PRODUCT ? 1 : 0);
        };
    for (int element : line) {
      if (element != NONE && result != NONE) {
        result = combine(id, type, result, element);
      }
    }
    return result == NONE ? NONE : values.convert(result, type);
  }

  private @ConstId int number(@DtypeId int type, long value) {
    return values.convert(scalars.of(types.index, value), type);
  }

  private @ConstId int combine(
      Intrinsic id, @DtypeId int type, @ConstId int total, @ConstId int element) {
    return switch (id) {
      case ALL -> operations.binary(Operator.LAND, total, element);
      case ANY -> operations.binary(Operator.LOR, total, element);
      case PARITY -> operations.binary(Operator.LNEQV, total, element);
      case SUM -> operations.binary(Operator.ADD, total, element);
      case PRODUCT -> operations.binary(Operator.MUL, total, element);
      case COUNT -> scalars.truth(element) ? scalars.of(type, scalars.clamped(total) + 1) : total;
      case IALL -> scalars.of(type, scalars.integer(total).and(scalars.integer(element)));
      case IANY -> scalars.of(type, scalars.integer(total).or(scalars.integer(element)));
      case IPARITY -> scalars.of(type, scalars.integer(total).xor(scalars.integer(element)));
      case NORM2 ->
          operations.ofReal(
              RealFunctions.hypot(scalars.real(total), scalars.real(element).to(RealFormat.QUAD)));
      default -> throw new IllegalArgumentException(id.name());
    };
  }

  /** The greatest or least value of a type. */
  private @ConstId int farthest(@DtypeId int type, boolean greatest) {
    if (types.isCharacter(type)) {
      int[] codes = new int[(int) types.constantLength(type)];
      Arrays.fill(codes, greatest ? -1 : 0);
      return scalars.ofCharacters(types.kind(type), codes);
    }
    if (types.isReal(type)) {
      return scalars.of(scalars.format(type).huge().withSign(!greatest));
    }
    return scalars.of(type, scalars.limit(type, greatest));
  }
}
