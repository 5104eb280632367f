package org.jflang.flang1.intrinsics;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.fold.ConstantArrays;
import org.jflang.flang1.fold.ConstantEvaluator;
import org.jflang.flang1.fold.ScalarConstants;
import org.jflang.flang1.fold.TwosComplement;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.DtypeKind;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;

/** The inquiry functions, whose arguments need not have values, and the selection of kinds. */
final class FoldInquiries {
  private static final long UNKNOWN = Shapes.UNKNOWN;

  private final Compilation comp;
  private final Ast ast;
  private final Types types;
  private final ScalarConstants scalars;
  private final ConstantArrays arrays;
  private final SizedComponents components;

  FoldInquiries(Compilation comp) {
    this.comp = comp;
    ast = comp.ast;
    types = comp.types;
    scalars = new ScalarConstants(comp);
    arrays = new ConstantArrays(comp);
    components = new SizedComponents(comp);
  }

  @ConstId
  int ofType(Intrinsic id, @DtypeId int result, @DtypeId int type) {
    boolean isInteger = types.isIntegral(type);
    int digits = scalars.bitSize(type) - (types.isUnsigned(type) ? 0 : 1);
    return switch (id) {
      case KIND -> scalars.of(result, types.kind(type));
      case NEW_LINE -> scalars.ofCharacters(types.kind(type), '\n');
      case BIT_SIZE -> scalars.of(result, scalars.bitSize(type));
      case RADIX -> scalars.of(result, 2);
      case DIGITS -> scalars.of(result, isInteger ? digits : scalars.format(type).digits);
      case HUGE ->
          isInteger
              ? scalars.of(result, TwosComplement.mask(digits))
              : scalars.of(scalars.format(type).huge());
      case RANGE ->
          scalars.of(
              result, isInteger ? KindSelection.decimalRange(digits) : scalars.format(type).range);
      case EPSILON -> scalars.of(scalars.format(type).epsilon());
      case TINY -> scalars.of(scalars.format(type).tiny());
      case MAXEXPONENT -> scalars.of(result, scalars.format(type).maxExponent());
      case MINEXPONENT -> scalars.of(result, scalars.format(type).minExponent());
      case PRECISION -> scalars.of(result, scalars.format(type).precision);
      default -> throw new IllegalArgumentException(id.name());
    };
  }

  @ConstId
  int selectKind(Intrinsic id, @DtypeId int type, @ConstId int[] args) {
    KindSelection kinds = new KindSelection(comp.options.target());
    return scalars.of(
        type,
        switch (id) {
          case SELECTED_CHAR_KIND -> KindSelection.character(comp.consts.characterBytes(args[0]));
          case SELECTED_INT_KIND -> kinds.integer(scalars.clamped(args[0]));
          case SELECTED_UNSIGNED_KIND -> kinds.unsigned(scalars.clamped(args[0]));
          case SELECTED_LOGICAL_KIND -> kinds.logical(scalars.clamped(args[0]));
          default -> kinds.real(orElse(args[0], 0), orElse(args[1], 0), orElse(args[2], 2));
        });
  }

  private long orElse(@ConstId int value, long absent) {
    return value == NONE ? absent : scalars.clamped(value);
  }

  @ConstId
  int ofObject(Intrinsic id, @DtypeId int type, @AstId int[] args, ConstantEvaluator evaluation) {
    int object = args[0];
    int whole = comp.symbols.whole(object);
    boolean assumedRank = whole != NONE && comp.syms.form(whole) == ArrayForm.ASSUMED_RANK;
    if (assumedRank && id != Intrinsic.LEN && id != Intrinsic.STORAGE_SIZE) {
      return NONE;
    }
    return switch (id) {
      case LEN -> known(type, length(object, evaluation));
      case RANK -> scalars.of(type, comp.shapes.rankOf(object));
      case STORAGE_SIZE -> known(type, product(elementBytes(object), Byte.SIZE));
      case SIZEOF -> known(type, product(elementBytes(object), size(object, evaluation)));
      case SIZE, LBOUND, UBOUND -> alongDimension(id, type, args, evaluation);
      case SHAPE -> everyDimension(Intrinsic.SIZE, type, object, evaluation);
      default -> NONE;
    };
  }

  private @ConstId int known(@DtypeId int type, long value) {
    return value == UNKNOWN ? NONE : scalars.of(type, value);
  }

  private static long product(long one, long other) {
    return one == UNKNOWN || other == UNKNOWN ? UNKNOWN : one * other;
  }

  private long elementBytes(@AstId int object) {
    int type = ast.type(object);
    return types.isPolymorphic(type) || comp.dtypes.is(type, DtypeKind.ASSUMED)
        ? UNKNOWN
        : comp.layout.elementBytes(type);
  }

  private long length(@AstId int string, ConstantEvaluator evaluation) {
    int declared = components.length(string, evaluation);
    if (declared != NONE) {
      return Math.max(0, scalars.clamped(declared));
    }
    int value = types.hasVariableLength(ast.type(string)) ? evaluation.valueOf(string) : NONE;
    return types.constantLength(value == NONE ? ast.type(string) : comp.consts.type(value));
  }

  private long size(@AstId int array, ConstantEvaluator evaluation) {
    return comp.shapes.constantSize(shape(array, evaluation));
  }

  /** Inside an implied DO, an array's value may tell what its node does not. */
  private @ShdId int shape(@AstId int array, ConstantEvaluator evaluation) {
    int declared = components.shape(array, evaluation);
    int shape = declared != NONE ? declared : ast.shape(array);
    int value = comp.shapes.constantSize(shape) == UNKNOWN ? evaluation.valueOf(array) : NONE;
    return comp.consts.is(value, ConstKind.ARRAY) ? arrays.shape(value) : shape;
  }

  private @ConstId int alongDimension(
      Intrinsic id, @DtypeId int type, @AstId int[] args, ConstantEvaluator evaluation) {
    if (args[1] == NONE) {
      return id == Intrinsic.SIZE
          ? known(type, size(args[0], evaluation))
          : everyDimension(id, type, args[0], evaluation);
    }
    long dim = orElse(evaluation.valueOf(args[1]), 0);
    return dim < 1 || dim > comp.shapes.rankOf(args[0])
        ? NONE
        : bound(id, type, args[0], shape(args[0], evaluation), (int) dim - 1);
  }

  private @ConstId int everyDimension(
      Intrinsic id, @DtypeId int type, @AstId int array, ConstantEvaluator evaluation) {
    int shape = shape(array, evaluation);
    long[] rank = {comp.shapes.rank(shape)};
    return arrays.generate(type, rank, dim -> bound(id, type, array, shape, dim));
  }

  private @ConstId int bound(
      Intrinsic id, @DtypeId int type, @AstId int array, @ShdId int shape, int dim) {
    long extent = comp.shapes.constantExtent(shape, dim);
    boolean isWhole =
        ast.is(array, AstKind.IDENT)
            || (ast.is(array, AstKind.MEMBER) && ast.shape(ast.memberParent(array)) == NONE);
    int lower = isWhole ? comp.shd.lower(shape, dim) : comp.build.one;
    if (id == Intrinsic.SIZE || extent == 0) {
      return known(type, id == Intrinsic.LBOUND ? 1 : extent);
    }
    if (!comp.constants.isInteger(lower)) {
      return NONE;
    }
    long first = comp.constants.longOf(lower);
    if (id == Intrinsic.UBOUND) {
      return extent == UNKNOWN ? NONE : scalars.of(type, first + extent - 1);
    }
    // A dimension that may be empty has the lower bound 1.
    boolean isOpen =
        isWhole
            && comp.syms.form(comp.symbols.whole(array)) == ArrayForm.ASSUMED_SIZE
            && dim == comp.shapes.rank(shape) - 1;
    return first == 1 || extent != UNKNOWN || isOpen ? scalars.of(type, first) : NONE;
  }
}
