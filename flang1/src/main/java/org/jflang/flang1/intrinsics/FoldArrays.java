package org.jflang.flang1.intrinsics;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.jflang.flang1.fold.ConstantArrays;
import org.jflang.flang1.fold.ConstantBytes;
import org.jflang.flang1.fold.ConstantConversions;
import org.jflang.flang1.fold.FoldOperations;
import org.jflang.flang1.fold.ScalarConstants;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Constants;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Layout;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ConstId;

/** The transformational functions that rearrange or multiply constant arrays, and TRANSFER. */
final class FoldArrays {
  private final Compilation comp;
  private final Constants constants;
  private final Types types;
  private final ScalarConstants scalars;
  private final ConstantConversions values;
  private final FoldOperations operations;
  private final ConstantArrays arrays;

  FoldArrays(Compilation comp) {
    this.comp = comp;
    constants = comp.constants;
    types = comp.types;
    scalars = new ScalarConstants(comp);
    values = new ConstantConversions(comp);
    operations = new FoldOperations(comp);
    arrays = new ConstantArrays(comp);
  }

  /** Nothing of more than {@code limit} elements is worked out. */
  @ConstId
  int fold(@AstId int reference, @ConstId int[] args, int limit) {
    Intrinsic id = comp.ast.intrinsicId(reference);
    if (id == Intrinsic.NULL) {
      return comp.consts.newNull(comp.ast.type(reference));
    }
    for (int arg : args) {
      if (id != Intrinsic.RESHAPE && constants.size(arg) > limit) {
        return NONE;
      }
    }
    return switch (id) {
      case CSHIFT -> shift(args[0], args[1], NONE, args[2]);
      case EOSHIFT -> shift(args[0], args[1], args[2] != NONE ? args[2] : blank(args[0]), args[3]);
      case DOT_PRODUCT, MATMUL -> multiply(args[0], args[1], limit);
      case PACK -> pack(args[0], args[1], args[2]);
      case UNPACK -> unpack(args[0], args[1], args[2]);
      case RESHAPE -> reshape(args, limit);
      case SPREAD -> spread(args[0], scalars.clamped(args[1]), scalars.clamped(args[2]), limit);
      case TRANSPOSE -> transpose(args[0]);
      case TRANSFER -> transfer(reference, args[0], args[2], limit);
      case BESSEL_JN_RANGE, BESSEL_YN_RANGE -> bessel(id == Intrinsic.BESSEL_YN_RANGE, args);
      default -> throw new IllegalArgumentException(id.name());
    };
  }

  private @ConstId int like(@ConstId int array, long[] extents, ConstantArrays.Elements elements) {
    return arrays.generate(comp.consts.type(array), extents, elements);
  }

  /** Zero, false or blanks. */
  private @ConstId int blank(@ConstId int array) {
    int type = comp.consts.type(array);
    return types.isCharacter(type)
        ? scalars.withLength(scalars.ofCharacters(types.kind(type)), types.constantLength(type))
        : values.convert(scalars.of(types.index, 0), type);
  }

  /** The shift is circular if there is no boundary. */
  private @ConstId int shift(
      @ConstId int array, @ConstId int shift, @ConstId int boundary, @ConstId int dimension) {
    long[] extents = arrays.extents(array);
    long dim = dimension == NONE ? 1 : scalars.clamped(dimension);
    if (dim < 1 || dim > extents.length) {
      return NONE;
    }
    ArrayLines lines = ArrayLines.along(extents, (int) dim - 1);
    return like(
        array,
        extents,
        i -> {
          long line = lines.lineOf(i);
          long place = lines.placeOf(i) + scalars.clamped(constants.element(shift, line));
          return boundary != NONE && (place < 0 || place >= lines.length())
              ? constants.element(boundary, line)
              : constants.element(array, lines.element(line, Math.floorMod(place, lines.length())));
        });
  }

  /** Two vectors give their dot product. */
  private @ConstId int multiply(@ConstId int a, @ConstId int b, int limit) {
    long[] left = arrays.extents(a);
    long[] right = arrays.extents(b);
    long rows = left.length == 2 ? left[0] : 1;
    long inner = right[0];
    long[] extents =
        LongStream.concat(Arrays.stream(left, 0, left.length - 1), Arrays.stream(right).skip(1))
            .toArray();
    if (left[left.length - 1] != inner || rows * constants.size(b) > limit) {
      return NONE;
    }
    boolean isLogical = types.isLogical(comp.consts.type(a));
    boolean conjugates = extents.length == 0 && types.isComplex(comp.consts.type(a));
    return like(
        a,
        extents,
        i -> {
          int total = blank(a);
          for (long k = 0; k < inner; k++) {
            int x = constants.element(a, i % rows + rows * k);
            int y = constants.element(b, k + inner * (i / rows));
            x = conjugates ? scalars.of(scalars.complex(x).conjugate()) : x;
            int product = operations.binary(isLogical ? Operator.LAND : Operator.MUL, x, y);
            total = operations.binary(isLogical ? Operator.LOR : Operator.ADD, total, product);
          }
          return total;
        });
  }

  /** The places where a mask is true, among a number of elements. */
  private long[] chosen(@ConstId int mask, long size) {
    return LongStream.range(0, size)
        .filter(i -> scalars.truth(constants.element(mask, i)))
        .toArray();
  }

  private @ConstId int pack(@ConstId int array, @ConstId int mask, @ConstId int vector) {
    long[] chosen = chosen(mask, constants.size(array));
    return like(
        array,
        new long[] {vector == NONE ? chosen.length : constants.size(vector)},
        i ->
            i < chosen.length ? constants.element(array, chosen[i]) : constants.element(vector, i));
  }

  private @ConstId int unpack(@ConstId int vector, @ConstId int mask, @ConstId int field) {
    long[] chosen = chosen(mask, constants.size(mask));
    if (chosen.length > constants.size(vector)) {
      return NONE;
    }
    return like(
        vector,
        arrays.extents(mask),
        i -> {
          int place = Arrays.binarySearch(chosen, i);
          return place >= 0 ? constants.element(vector, place) : constants.element(field, i);
        });
  }

  private @ConstId int reshape(@ConstId int[] args, int limit) {
    int source = args[0];
    int pad = args[2];
    long[] extents = arrays.integers(args[1]);
    long size = ArrayLines.product(extents, extents.length);
    long given = constants.size(source);
    long[] natural = LongStream.rangeClosed(1, extents.length).toArray();
    long[] order = args[3] == NONE ? natural : arrays.integers(args[3]);
    if (Arrays.stream(extents).anyMatch(extent -> extent < 0)
        || !Arrays.equals(natural, Arrays.stream(order).sorted().toArray())
        || (size > given && (pad == NONE || constants.size(pad) == 0))) {
      return NONE;
    }
    if (size <= given && constants.uniformValue(source) != NONE) {
      return arrays.filled(constants.uniformValue(source), extents);
    }
    if (size > Math.max(limit, given)) {
      return NONE;
    }
    List<ArrayLines> dimensions =
        Arrays.stream(order).mapToObj(dim -> ArrayLines.along(extents, (int) dim - 1)).toList();
    return like(
        source,
        extents,
        i -> {
          long from = 0;
          long step = 1;
          for (ArrayLines lines : dimensions) {
            from += step * lines.placeOf(i);
            step *= lines.length();
          }
          return from < given
              ? constants.element(source, from)
              : constants.element(pad, (from - given) % constants.size(pad));
        });
  }

  private @ConstId int spread(@ConstId int source, long dim, long copies, int limit) {
    long[] given = arrays.extents(source);
    if (dim < 1 || dim > given.length + 1) {
      return NONE;
    }
    long[] extents = new long[given.length + 1];
    Arrays.setAll(extents, i -> i == dim - 1 ? Math.max(0, copies) : given[i < dim ? i : i - 1]);
    if (constants.uniformValue(source) != NONE) {
      return arrays.filled(constants.uniformValue(source), extents);
    }
    ArrayLines lines = ArrayLines.along(extents, (int) dim - 1);
    return ArrayLines.product(extents, extents.length) > limit
        ? NONE
        : like(source, extents, i -> constants.element(source, lines.lineOf(i)));
  }

  private @ConstId int transpose(@ConstId int matrix) {
    long rows = arrays.extents(matrix)[0];
    long columns = arrays.extents(matrix)[1];
    return like(
        matrix,
        new long[] {columns, rows},
        i -> constants.element(matrix, i / columns + rows * (i % columns)));
  }

  private @ConstId int transfer(
      @AstId int reference, @ConstId int source, @ConstId int size, int limit) {
    int type = comp.ast.type(reference);
    long bytes = types.isPolymorphic(type) ? Layout.UNKNOWN : comp.layout.elementBytes(type);
    if (bytes < 0 || bytes > limit) {
      return NONE;
    }
    ConstantBytes storage = new ConstantBytes(comp);
    ConstantBytes.Image image = storage.of(source);
    if (!image.relocations().isEmpty()) {
      return NONE;
    }
    if (comp.ast.shape(reference) == NONE) {
      return storage.read(image.bytes(), 0, type);
    }
    long enough = bytes == 0 ? 0 : (image.bytes().length() + bytes - 1) / bytes;
    long count = size == NONE ? enough : scalars.clamped(size);
    return count < 0 || count > limit ? NONE : storage.read(image.bytes(), 0, type, count);
  }

  private @ConstId int bessel(boolean secondKind, @ConstId int[] args) {
    long first = scalars.clamped(args[0]);
    long[] count = {Math.max(0, scalars.clamped(args[1]) - first + 1)};
    FoldMathematical functions = new FoldMathematical(comp);
    return like(args[2], count, i -> functions.bessel(secondKind, first + i, args[2]));
  }
}
