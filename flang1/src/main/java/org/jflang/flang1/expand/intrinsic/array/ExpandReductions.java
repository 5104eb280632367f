package org.jflang.flang1.expand.intrinsic.array;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.Consumer;
import org.jflang.flang1.analysis.SweepOrder;
import org.jflang.flang1.emit.Emitter;
import org.jflang.flang1.expand.call.ExpandCall;
import org.jflang.flang1.expand.expression.IntrinsicFamily;
import org.jflang.flang1.expand.memory.ElementalOperations;
import org.jflang.flang1.expand.memory.OptionalArguments;
import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ElementLoops;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Shapes;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.options.Optimization;

/** Reductions and locations: loops over all elements or along DIM=, under MASK=. */
public final class ExpandReductions extends AbstractExpander implements IntrinsicFamily {
  /** ALL and ANY look at this many elements between tests, so that they can be vectorised. */
  private static final int RUN = 32;

  /** A search for a location first asks, of so many elements, whether any of them matters. */
  private static final int SEARCH_RUN = 128;

  /** Makes the accumulator for so many dimensions. */
  private interface Start {
    Accumulator apply(AccumulatorStorage tallies, int rank);
  }

  private final ArrayValues values;
  private final Stores stores;
  private final Temporaries temporaries;
  private final ElementalOperations operations;
  private final OptionalArguments optionals;
  private final ExpandCall calls;

  public ExpandReductions(
      ProcedureContext context,
      ArrayValues values,
      Stores stores,
      Temporaries temporaries,
      ElementalOperations operations,
      OptionalArguments optionals,
      ExpandCall calls) {
    super(context);
    this.values = values;
    this.stores = stores;
    this.temporaries = temporaries;
    this.operations = operations;
    this.optionals = optionals;
    this.calls = calls;
  }

  @Override
  public Value function(Intrinsic id, @AstId int reference) {
    int type = ast.type(reference);
    return switch (id) {
      case ALL, ANY -> quantify(reference, id);
      case PARITY, COUNT, NORM2 ->
          reduce(reference, value(argument(reference, 0)), 1, false, total(id, type));
      case SUM, PRODUCT, IALL, IANY, IPARITY ->
          reduce(reference, value(argument(reference, 0)), 1, true, total(id, type));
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
      return reduce(reference, mask, 1, false, total(id, type));
    }
    Accumulator answer = total(id, type).apply(emit::variableHolding, rank(mask));
    int done = emit.newLabel();
    inRuns(
        mask.shape(),
        RUN,
        run -> {
          run.accept(indices -> answer.add(at(mask, indices), indices));
          int soFar = load(answer.result());
          emit.ifThen(id == Intrinsic.ANY ? soFar : ops.not(soFar), () -> emit.jump(done));
        });
    emit.place(done);
    return answer.result();
  }

  private Start total(Intrinsic id, @DtypeId int type) {
    return (tallies, rank) -> new TotalAccumulators(context, tallies).start(id, type);
  }

  /** Cuts the columns into runs. The action is given what emits a loop over the current one. */
  private void inRuns(@ShdId int shape, int length, Consumer<Consumer<Emitter.NestBody>> action) {
    @AstId int[] extents = comp.shd.uppers(shape);
    int runs = emit.save(ops.divide(ops.plusConstant(extents[0], length - 1), build.index(length)));
    emit.forEach(
        comp.shapes.ofExtents(Shapes.with(Shapes.without(extents, 0), 0, runs)),
        place -> {
          int first = emit.save(ops.timesConstant(place[0], length));
          int count = emit.save(ops.min(ops.minus(extents[0], first), build.index(length)));
          action.accept(
              body ->
                  emit.loop(
                      count,
                      row -> {
                        @AstId int[] indices = place.clone();
                        indices[0] = emit.save(ops.plus(first, row));
                        body.run(indices);
                      }));
        });
  }

  private Value extremeValue(@AstId int reference, boolean largest) {
    Value array = value(argument(reference, 0));
    return reduce(
        reference,
        array,
        1,
        true,
        (tallies, rank) ->
            new SearchAccumulators(context, values, stores, temporaries, operations, tallies)
                .extremeValue(array, largest));
  }

  private Value extremeLocation(@AstId int reference, boolean largest) {
    Value array = value(argument(reference, 0));
    int back = scalarOr(argument(reference, 4), build.logical(false));
    return reduce(
        reference,
        array,
        1,
        true,
        (tallies, rank) ->
            new SearchAccumulators(context, values, stores, temporaries, operations, tallies)
                .extremeLocation(array, largest, back, places(reference, 1, rank)));
  }

  private Value byOperation(@AstId int reference) {
    Value array = value(argument(reference, 0));
    return reduce(
        reference,
        array,
        2,
        true,
        (tallies, rank) ->
            new UserReduction(context, stores, temporaries, calls, reference, array));
  }

  private Value location(@AstId int reference) {
    Value array = value(argument(reference, 0));
    Value wanted = values.settle(value(argument(reference, 1)));
    int back = scalarOr(argument(reference, 5), build.logical(false));
    return reduce(
        reference,
        array,
        2,
        true,
        (tallies, rank) ->
            new SearchAccumulators(context, values, stores, temporaries, operations, tallies)
                .location(wanted, back, places(reference, 2, rank)));
  }

  private SearchAccumulators.Places places(@AstId int reference, int dimPosition, int rank) {
    return new SearchAccumulators.Places(
        ast.type(reference), rank, argument(reference, dimPosition) == NONE);
  }

  /**
   * MASK=, if there is one, follows DIM=. An accumulator is told how many dimensions it reduces.
   */
  private Value reduce(
      @AstId int reference, Value array, int dimPosition, boolean hasMask, Start start) {
    Value mask =
        values.settle(
            optionals.valueOr(
                hasMask ? argument(reference, dimPosition + 1) : NONE,
                register(build.logical(true)),
                array.shape()));
    int shape = values.commonShape(array, mask);
    int dim = argument(reference, dimPosition);
    if (dim == NONE || rank(array) == 1) {
      Accumulator whole = start.apply(emit::variableHolding, rank(array));
      Emitter.NestBody add =
          indices ->
              emit.ifThen(load(at(mask, indices)), () -> whole.add(at(array, indices), indices));
      if (!(whole instanceof SearchAccumulators.Search search)) {
        new ElementLoops(context).sweep(shape, SweepOrder.forwards(rank(array)), add, array, mask);
      } else if (isWorthSifting(reference, array) && applies(Optimization.SEARCH_STRIP_MINING)) {
        sift(search, shape, array, mask, add);
      } else {
        emit.forEach(shape, add);
      }
      return whole.result();
    }
    DimArgument along = new DimArgument(context, dim, rank(array));
    int type = ast.type(reference);
    int resultShape = comp.shapes.ofExtents(along.removeFrom(comp.shd.uppers(shape)));
    View result =
        temporaries.allocate(type, types.isCharacter(type) ? array.length() : NONE, resultShape);
    int extent = along.of(comp.shd.uppers(shape));
    RowReductions.Feed feed =
        (line, others, index) -> {
          @AstId int[] indices = along.insertInto(others, index);
          emit.ifThen(
              load(at(mask, indices)),
              () -> line.add(at(array, indices), new @AstId int[] {index}));
        };
    Runnable lineByLine =
        () ->
            emit.forEach(
                resultShape,
                others -> {
                  Accumulator line = start.apply(emit::variableHolding, 1);
                  emit.loop(extent, index -> feed.add(line, others, index));
                  stores.storeScalar((View) at(result, others), line.result());
                });
    if (along.isKnownAsLater()
        && isVectorizable(reference, array)
        && applies(Optimization.REDUCTION_INTERCHANGE)) {
      RowReductions rows = new RowReductions(context, stores, temporaries);
      emit.ifElse(
          rows.pays(result),
          () -> rows.reduce(result, extent, tallies -> start.apply(tallies, 1), feed),
          lineByLine);
    } else {
      lineByLine.run();
    }
    return result;
  }

  private boolean isVectorizable(@AstId int reference, Value array) {
    return types.fitsRegister(array.type()) && ast.intrinsicId(reference) != Intrinsic.REDUCE;
  }

  private boolean isWorthSifting(@AstId int reference, Value array) {
    long rows = comp.shapes.constantExtent(array.shape(), 0);
    return isVectorizable(reference, array)
        && !ast.has(reference, AstFlag.CALLS)
        && (rows == Shapes.UNKNOWN || rows > RUN);
  }

  /** Only the runs in which a vectorised loop finds a candidate are searched one by one. */
  private void sift(
      SearchAccumulators.Search search,
      @ShdId int shape,
      Value array,
      Value mask,
      Emitter.NestBody add) {
    int done = emit.newLabel();
    inRuns(
        shape,
        SEARCH_RUN,
        run -> {
          int matters = emit.variableHolding("matters", search.takesAnything());
          Emitter.NestBody probe =
              indices ->
                  emit.ifThen(
                      load(at(mask, indices)),
                      () ->
                          emit.assign(
                              matters, ops.or(matters, search.mayChangeWith(at(array, indices)))));
          emit.ifThen(ops.not(matters), () -> run.accept(probe));
          emit.ifThen(matters, () -> run.accept(add));
          emit.ifThen(search.isDecided(), () -> emit.jump(done));
        });
    emit.place(done);
  }
}
