package org.jflang.flang1.intrinsics;

import static org.jflang.flang1.intrinsics.DummyPatterns.BACK;
import static org.jflang.flang1.intrinsics.DummyPatterns.DATA;
import static org.jflang.flang1.intrinsics.DummyPatterns.DATA_OR_PROCEDURE;
import static org.jflang.flang1.intrinsics.DummyPatterns.DIM;
import static org.jflang.flang1.intrinsics.DummyPatterns.INTEGER;
import static org.jflang.flang1.intrinsics.DummyPatterns.INTEGRAL;
import static org.jflang.flang1.intrinsics.DummyPatterns.INTRINSIC_TYPE;
import static org.jflang.flang1.intrinsics.DummyPatterns.KIND;
import static org.jflang.flang1.intrinsics.DummyPatterns.LOGICAL;
import static org.jflang.flang1.intrinsics.DummyPatterns.MASK;
import static org.jflang.flang1.intrinsics.DummyPatterns.NUMERIC;
import static org.jflang.flang1.intrinsics.DummyPatterns.NUMERIC_OR_LOGICAL;
import static org.jflang.flang1.intrinsics.DummyPatterns.ORDERED;
import static org.jflang.flang1.intrinsics.DummyPatterns.REAL;
import static org.jflang.flang1.intrinsics.DummyPatterns.anyRank;
import static org.jflang.flang1.intrinsics.DummyPatterns.arg;
import static org.jflang.flang1.intrinsics.DummyPatterns.array;
import static org.jflang.flang1.intrinsics.DummyPatterns.isBits;
import static org.jflang.flang1.intrinsics.DummyPatterns.optional;
import static org.jflang.flang1.intrinsics.DummyPatterns.ranked;
import static org.jflang.flang1.intrinsics.DummyPatterns.sameAs;
import static org.jflang.flang1.intrinsics.DummyPatterns.vector;
import static org.jflang.flang1.intrinsics.IntrinsicRow.function;
import static org.jflang.flang1.intrinsics.IntrinsicRow.ids;
import static org.jflang.shared.ids.Ids.NONE;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.jflang.flang1.calls.DummyArgument;
import org.jflang.flang1.calls.RankPattern;
import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.fold.ConstantArrays;
import org.jflang.flang1.fold.ScalarConstants;
import org.jflang.flang1.intrinsics.IntrinsicRow.Trait;
import org.jflang.flang1.intrinsics.IntrinsicRow.Typing;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Layout;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ShdId;

/** The reductions, the locations and the other transformational functions of arrays. */
final class ArrayRows {
  private static final Typing SAME = r -> r.valueType(0);

  private ArrayRows() {}

  static void addTo(Consumer<IntrinsicRow> table) {
    reductions(table);
    locations(table);
    products(table);
    rearrangements(table);
    table.accept(
        function(
                Intrinsic.TRANSFER,
                anyRank("source", DATA),
                anyRank("mold", DATA),
                optional("size", INTEGER))
            .with(Trait.TAKES_BITS)
            .returns(r -> r.valueType(1), ArrayRows::transferred)
            .checks(ArrayRows::typeTransferredBits));
  }

  private static void reductions(Consumer<IntrinsicRow> table) {
    DummyArgument mask = array("mask", LOGICAL);
    for (Intrinsic id : ids("ALL ANY PARITY")) {
      table.accept(function(id, mask, DIM).returns(SAME, ArrayRows::reduced));
    }
    table.accept(
        function(Intrinsic.COUNT, mask, DIM, KIND)
            .returns(IntrinsicCall::integerOfKind, ArrayRows::reduced));
    table.accept(
        function(Intrinsic.NORM2, array("x", REAL), DIM).returns(SAME, ArrayRows::reduced));
    ids("IALL IANY IPARITY").forEach(id -> table.accept(masked(id, INTEGRAL)));
    ids("MAXVAL MINVAL").forEach(id -> table.accept(masked(id, ORDERED)));
    ids("PRODUCT SUM").forEach(id -> table.accept(masked(id, NUMERIC)));
    table.accept(
        function(
                Intrinsic.REDUCE,
                array("array", DATA),
                anyRank("operation", DATA_OR_PROCEDURE),
                DIM,
                MASK,
                optional("identity", sameAs(0)),
                optional("ordered", LOGICAL))
            .skipping("dim")
            .returns(SAME, ArrayRows::reduced)
            .checks(r -> checkOperation(r, 1)));
  }

  /** For REDUCE (16.9.173). */
  static void checkOperation(IntrinsicCall r, int index) {
    int described = r.comp.symbols.interfaceOf(r.whole(index));
    int result = r.comp.syms.result(described);
    r.require(
        result != NONE
            && r.comp.syms.membersCount(described) == 2
            && r.types.sameTypeAndKind(r.comp.syms.type(result), r.type(0)),
        index,
        "be a function of two arguments that returns the array's type");
  }

  private static IntrinsicRow masked(Intrinsic id, TypePattern type) {
    return function(id, array("array", type), DIM, MASK)
        .skipping("dim")
        .returns(SAME, ArrayRows::reduced);
  }

  /** The shape of a reduction, whose DIM and MASK it checks. See 16.2.3, 16.2.4. */
  private static @ShdId int reduced(IntrinsicCall r) {
    int mask = r.indexOf("mask");
    if (mask > 0) {
      r.requireConforming(mask, r.shape(0), "the array");
    }
    int dim = r.indexOf("dim");
    return r.has(dim) ? withoutDimension(r, dim) : NONE;
  }

  private static @ShdId int withoutDimension(IntrinsicCall r, int dim) {
    r.requireRange(dim, 1, r.rank(0));
    if (r.failed() || (r.has(dim) && !r.isConstant(dim))) {
      return unknown(r, r.rank(0) - 1);
    }
    return r.shapes.reduced(sameExtents(r, 0), r.has(dim) ? (int) r.constant(dim) - 1 : 0);
  }

  private static @ShdId int unknown(IntrinsicCall r, int rank) {
    return r.shapes.ofExtents(new @AstId int[rank]);
  }

  private static @ShdId int sameExtents(IntrinsicCall r, int index) {
    return r.shapes.ofConstantExtents(r.extents(index));
  }

  private static void locations(Consumer<IntrinsicRow> table) {
    for (Intrinsic id : ids("MAXLOC MINLOC")) {
      table.accept(
          function(id, array("array", ORDERED), DIM, MASK, KIND, BACK)
              .skipping("dim")
              .returns(IntrinsicCall::integerOfKind, ArrayRows::located));
    }
    table.accept(
        function(
                Intrinsic.FINDLOC,
                array("array", INTRINSIC_TYPE),
                arg("value", INTRINSIC_TYPE),
                DIM,
                MASK,
                KIND,
                BACK)
            .skipping("dim")
            .returns(IntrinsicCall::integerOfKind, ArrayRows::located)
            .checks(ArrayRows::unifyTypes));
  }

  private static @ShdId int located(IntrinsicCall r) {
    int shape = reduced(r);
    return r.has(r.indexOf("dim")) ? shape : r.shapes.ofConstantExtents(r.rank(0));
  }

  /**
   * Converts the first two arguments as an operation between them would. For DOT_PRODUCT (16.9.73),
   * FINDLOC (16.9.88), MATMUL (16.9.134).
   */
  private static void unifyTypes(IntrinsicCall r) {
    Types types = r.types;
    int one = r.type(0);
    int other = r.type(1);
    if (!types.mix(one, other) && !(types.isLogical(one) && types.isLogical(other))) {
      r.require(types.sameTypeAndKind(one, other), 1, "suit the first, " + types.describe(one));
      return;
    }
    int common = types.common(one, other);
    r.replace(0, r.build.convert(r.arg(0), common));
    r.replace(1, r.build.convert(r.arg(1), common));
  }

  private static void products(Consumer<IntrinsicRow> table) {
    table.accept(
        function(
                Intrinsic.DOT_PRODUCT,
                vector("vector_a", NUMERIC_OR_LOGICAL),
                vector("vector_b", NUMERIC_OR_LOGICAL))
            .checks(ArrayRows::unifyTypes)
            .checks(ArrayRows::checkInnerExtents));
    RankPattern matrix = new RankPattern(1, 2, false);
    table.accept(
        function(
                Intrinsic.MATMUL,
                ranked("matrix_a", NUMERIC_OR_LOGICAL, matrix),
                ranked("matrix_b", NUMERIC_OR_LOGICAL, matrix))
            .returns(SAME, ArrayRows::multiplied)
            .checks(ArrayRows::unifyTypes)
            .checks(ArrayRows::checkInnerExtents));
  }

  /** For DOT_PRODUCT (16.9.73), MATMUL (16.9.134). */
  private static void checkInnerExtents(IntrinsicCall r) {
    long last = r.extents(0)[r.rank(0) - 1];
    long first = r.extents(1)[0];
    r.require(
        last == first || last == Shapes.UNKNOWN || first == Shapes.UNKNOWN,
        1,
        "have " + last + " elements in its first dimension, not " + first);
  }

  /** For MATMUL (16.9.134). */
  private static @ShdId int multiplied(IntrinsicCall r) {
    if (r.rank(0) == 1) {
      return r.require(r.rank(1) == 2, 1, "have rank 2 when the first has rank 1")
          ? r.shapes.ofConstantExtents(r.extents(1)[1])
          : NONE;
    }
    return r.rank(1) == 1
        ? r.shapes.ofConstantExtents(r.extents(0)[0])
        : r.shapes.ofConstantExtents(r.extents(0)[0], r.extents(1)[1]);
  }

  private static void rearrangements(Consumer<IntrinsicRow> table) {
    DummyArgument array = array("array", DATA);
    DummyArgument shift = anyRank("shift", INTEGER);
    table.accept(function(Intrinsic.CSHIFT, array, shift, DIM).returns(SAME, ArrayRows::shifted));
    table.accept(
        function(Intrinsic.EOSHIFT, array, shift, anyRank("boundary", sameAs(0)).asOptional(), DIM)
            .returns(SAME, ArrayRows::shifted)
            .checks(ArrayRows::checkBoundary));
    table.accept(
        function(
                Intrinsic.PACK,
                array,
                anyRank("mask", LOGICAL),
                vector("vector", sameAs(0)).asOptional())
            .returns(SAME, ArrayRows::packed));
    table.accept(
        function(
                Intrinsic.UNPACK,
                vector("vector", DATA),
                array("mask", LOGICAL),
                anyRank("field", sameAs(0)))
            .returns(SAME, r -> sameExtents(r, 1))
            .checks(r -> r.requireConforming(2, r.shape(1), "the mask")));
    table.accept(
        function(
                Intrinsic.RESHAPE,
                array("source", DATA),
                vector("shape", INTEGER),
                array("pad", sameAs(0)).asOptional(),
                vector("order", INTEGER).asOptional())
            .returns(SAME, ArrayRows::reshaped));
    table.accept(
        function(
                Intrinsic.SPREAD,
                ranked("source", DATA, new RankPattern(0, Shapes.MAX_RANK - 1, false)),
                arg("dim", INTEGER),
                arg("ncopies", INTEGER))
            .returns(SAME, ArrayRows::spread));
    table.accept(
        function(Intrinsic.TRANSPOSE, ranked("matrix", DATA, RankPattern.exactly(2)))
            .returns(SAME, r -> r.shapes.ofConstantExtents(r.extents(0)[1], r.extents(0)[0])));
  }

  static void requireSameLength(IntrinsicCall r, int index) {
    if (r.has(index) && r.types.isCharacter(r.type(0))) {
      long length = r.types.constantLength(r.type(0));
      long other = r.types.constantLength(r.type(index));
      r.require(length < 0 || other < 0 || length == other, index, "have length " + length);
    }
  }

  /** For EOSHIFT (16.9.77). */
  private static void checkBoundary(IntrinsicCall r) {
    if (!r.types.fitsRegister(r.type(0)) && !r.types.isCharacter(r.type(0))) {
      r.requirePresent(2, "the array is of a derived type");
    }
    requireSameLength(r, 2);
  }

  /** For CSHIFT (16.9.68), EOSHIFT (16.9.77). */
  private static @ShdId int shifted(IntrinsicCall r) {
    int dim = r.count() - 1;
    int rest = withoutDimension(r, dim);
    for (int i = 1; i < dim; i++) {
      r.requireConforming(i, rest, "the array without the shifted dimension");
    }
    return sameExtents(r, 0);
  }

  /** For PACK (16.9.158). */
  private static @ShdId int packed(IntrinsicCall r) {
    r.requireConforming(1, r.shape(0), "the array");
    if (r.has(2)) {
      return mayBeAbsent(r, 2) ? unknown(r, 1) : sameExtents(r, 2);
    }
    int mask = r.comp.ast.alias(r.arg(1));
    long size = r.shapes.constantSize(r.shape(0));
    if (mask == NONE || size == Shapes.UNKNOWN || r.failed()) {
      return unknown(r, 1);
    }
    ScalarConstants scalars = new ScalarConstants(r.comp);
    int uniform = r.comp.constants.uniformValue(mask);
    return r.shapes.ofConstantExtents(
        uniform != NONE
            ? (scalars.truth(uniform) ? size : 0)
            : LongStream.range(0, size)
                .filter(i -> scalars.truth(r.comp.constants.element(mask, i)))
                .count());
  }

  private static boolean mayBeAbsent(IntrinsicCall r, int index) {
    return r.comp.syms.has(r.whole(index), SymFlag.OPTIONAL);
  }

  /** For RESHAPE (16.9.175). */
  private static @ShdId int reshaped(IntrinsicCall r) {
    long rank = r.extents(1)[0];
    if (!r.require(rank >= 1 && rank <= Shapes.MAX_RANK, 1, "have a constant size from 1 to 15")) {
      return NONE;
    }
    ConstantArrays arrays = new ConstantArrays(r.comp);
    r.requireConforming(3, r.shape(1), "'shape'");
    if (r.has(3) && r.comp.ast.alias(r.arg(3)) != NONE) {
      long[] order = arrays.integers(r.comp.ast.alias(r.arg(3)));
      Arrays.sort(order);
      r.require(
          Arrays.equals(order, LongStream.rangeClosed(1, rank).toArray()),
          3,
          "be a permutation of 1 to " + rank);
    }
    if (r.comp.ast.alias(r.arg(1)) == NONE) {
      return unknown(r, (int) rank);
    }
    long[] extents = arrays.integers(r.comp.ast.alias(r.arg(1)));
    if (!r.require(Arrays.stream(extents).allMatch(n -> n >= 0), 1, "have no negative element")) {
      return NONE;
    }
    int shape = r.shapes.ofConstantExtents(extents);
    long needed = r.shapes.constantSize(shape);
    long given = r.shapes.constantSize(r.shape(0));
    boolean suffices = r.has(2) || given == Shapes.UNKNOWN || given >= needed;
    String requirement = "have at least " + needed + " elements, not " + given;
    if (r.comp.symbols.isVariable(r.arg(0))) {
      r.expect(suffices, 0, requirement);
    } else {
      r.require(suffices, 0, requirement);
    }
    return shape;
  }

  /** For SPREAD (16.9.197). */
  private static @ShdId int spread(IntrinsicCall r) {
    r.requireRange(1, 1, r.rank(0) + 1L);
    if (r.failed() || !r.isConstant(1)) {
      return unknown(r, r.rank(0) + 1);
    }
    int copies = r.isConstant(2) ? r.build.index(Math.max(0, r.constant(2))) : NONE;
    return r.shapes.spread(sameExtents(r, 0), (int) r.constant(1) - 1, copies);
  }

  /** For TRANSFER (16.9.212). */
  private static void typeTransferredBits(IntrinsicCall r) {
    for (int i = 0; i < 2; i++) {
      if (isBits(r.comp, r.arg(i))) {
        int value = r.comp.ast.alias(r.arg(i));
        boolean isText = r.comp.consts.is(value, ConstKind.BYTES);
        int type = isText ? r.types.characterOfUnknownLength(1) : r.types.integer(Long.BYTES);
        r.replace(i, r.bitsAs(i, type));
      }
    }
    r.requireNotNegative(2);
  }

  private static @ShdId int transferred(IntrinsicCall r) {
    if (r.has(2)) {
      return r.shapes.ofConstantExtents(r.isConstant(2) ? r.constant(2) : Shapes.UNKNOWN);
    }
    if (r.rank(1) == 0) {
      return NONE;
    }
    long count = r.shapes.constantSize(r.shape(0));
    long from = bytes(r, 0);
    long to = bytes(r, 1);
    return count < 0 || from < 0 || to < 0
        ? unknown(r, 1)
        : r.shapes.ofConstantExtents(to == 0 ? 0 : (count * from + to - 1) / to);
  }

  private static long bytes(IntrinsicCall r, int index) {
    return r.types.isPolymorphic(r.type(index))
        ? Layout.UNKNOWN
        : r.comp.layout.elementBytes(r.type(index));
  }
}
