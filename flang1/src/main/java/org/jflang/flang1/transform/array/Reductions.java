package org.jflang.flang1.transform.array;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.IntFunction;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.transform.expand.Expansion;
import org.jflang.flang1.transform.expand.IntrinsicFamily;
import org.jflang.flang1.transform.expand.Mechanism;
import org.jflang.flang1.transform.expand.Value;
import org.jflang.flang1.transform.expand.View;
import org.jflang.shared.ids.AstId;

/** Reductions and locations: loops over all elements or along DIM=, under MASK=. */
public final class Reductions extends Mechanism implements IntrinsicFamily {
  /** ALL and ANY look at this many elements between tests, so that they can be vectorised. */
  private static final int RUN = 32;

  private final Totals totals;
  private final Searches searches;

  public Reductions(Expansion expansion) {
    super(expansion);
    totals = new Totals(expansion);
    searches = new Searches(expansion);
  }

  @Override
  public Value function(Intrinsic id, @AstId int reference) {
    int type = ast.type(reference);
    return switch (id) {
      case ALL, ANY -> quantify(reference, id);
      case PARITY, COUNT, NORM2 ->
          reduce(
              reference, value(argument(reference, 0)), 1, false, rank -> totals.start(id, type));
      case SUM, PRODUCT, IALL, IANY, IPARITY ->
          reduce(reference, value(argument(reference, 0)), 1, true, rank -> totals.start(id, type));
      case MAXVAL, MINVAL -> extremeValue(reference, id == Intrinsic.MAXVAL);
      case MAXLOC, MINLOC -> extremeLocation(reference, id == Intrinsic.MAXLOC);
      case REDUCE -> byOperation(reference);
      case FINDLOC -> location(reference);
      default -> null;
    };
  }

  /** ALL or ANY. Over a whole array they stop soon after the answer is known. */
  private Value quantify(@AstId int reference, Intrinsic id) {
    int type = ast.type(reference);
    Value mask = value(argument(reference, 0));
    long size = comp.shapes.constantSize(mask.shape());
    if (argument(reference, 1) != NONE || (size != Shapes.UNKNOWN && size <= RUN)) {
      return reduce(reference, mask, 1, false, rank -> totals.start(id, type));
    }
    Accumulator answer = totals.start(id, type);
    int rows = extents(mask)[0];
    int runs = ops.divide(ops.plusConstant(rows, RUN - 1), build.index(RUN));
    int done = emit.newLabel();
    emit.forEach(
        comp.shapes.ofExtents(Shapes.with(Shapes.without(extents(mask), 0), 0, emit.save(runs))),
        place -> {
          int first = emit.save(ops.timesConstant(place[0], RUN));
          emit.loop(
              emit.save(ops.min(ops.minus(rows, first), build.index(RUN))),
              row -> {
                @AstId int[] indices = place.clone();
                indices[0] = emit.save(ops.plus(first, row));
                answer.add(at(mask, indices), indices);
              });
          int soFar = load(answer.result());
          emit.ifThen(id == Intrinsic.ANY ? soFar : ops.not(soFar), () -> emit.jump(done));
        });
    emit.place(done);
    return answer.result();
  }

  private Value extremeValue(@AstId int reference, boolean largest) {
    Value array = value(argument(reference, 0));
    return reduce(reference, array, 1, true, rank -> searches.extremeValue(array, largest));
  }

  private Value extremeLocation(@AstId int reference, boolean largest) {
    Value array = value(argument(reference, 0));
    int back = expansion.evaluator.scalarOr(argument(reference, 4), build.logical(false));
    return reduce(
        reference,
        array,
        1,
        true,
        rank -> searches.extremeLocation(array, largest, back, places(reference, 1, rank)));
  }

  private Value byOperation(@AstId int reference) {
    Value array = value(argument(reference, 0));
    return reduce(
        reference, array, 2, true, rank -> new UserReduction(expansion, reference, array));
  }

  private Value location(@AstId int reference) {
    Value array = value(argument(reference, 0));
    Value wanted = expansion.values.settle(value(argument(reference, 1)));
    int back = expansion.evaluator.scalarOr(argument(reference, 5), build.logical(false));
    return reduce(
        reference,
        array,
        2,
        true,
        rank -> searches.location(wanted, back, places(reference, 2, rank)));
  }

  private Searches.Places places(@AstId int reference, int dimPosition, int rank) {
    return new Searches.Places(ast.type(reference), rank, argument(reference, dimPosition) == NONE);
  }

  /**
   * MASK=, if there is one, follows DIM=. An accumulator is told how many dimensions it reduces.
   */
  private Value reduce(
      @AstId int reference,
      Value array,
      int dimPosition,
      boolean hasMask,
      IntFunction<Accumulator> start) {
    Value mask =
        expansion.values.settle(
            expansion.evaluator.valueOr(
                hasMask ? argument(reference, dimPosition + 1) : NONE,
                register(build.logical(true)),
                array.shape()));
    int shape = expansion.values.commonShape(array, mask);
    int dim = argument(reference, dimPosition);
    if (dim == NONE || rank(array) == 1) {
      Accumulator whole = start.apply(rank(array));
      emit.forEach(
          shape,
          indices ->
              emit.ifThen(load(at(mask, indices)), () -> whole.add(at(array, indices), indices)));
      return whole.result();
    }
    Dimension along = new Dimension(expansion, dim, rank(array));
    int type = ast.type(reference);
    int resultShape = comp.shapes.ofExtents(along.removeFrom(comp.shd.uppers(shape)));
    View result =
        expansion.temporaries.allocate(
            type, types.isCharacter(type) ? array.length() : NONE, resultShape);
    int extent = along.of(comp.shd.uppers(shape));
    emit.forEach(
        resultShape,
        others -> {
          Accumulator line = start.apply(1);
          emit.loop(
              extent,
              index -> {
                @AstId int[] indices = along.insertInto(others, index);
                emit.ifThen(
                    load(at(mask, indices)),
                    () -> line.add(at(array, indices), new @AstId int[] {index}));
              });
          expansion.assignments.storeScalar((View) at(result, others), line.result());
        });
    return result;
  }
}
