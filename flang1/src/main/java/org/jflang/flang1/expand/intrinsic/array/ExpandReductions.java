package org.jflang.flang1.expand.intrinsic.array;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.Consumer;
import java.util.function.Supplier;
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
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.flang1.tables.Shapes;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.options.Optimization;

/** Reductions and locations: loops over all elements or along DIM=, under MASK=. */
public final class ExpandReductions extends AbstractExpander implements IntrinsicFamily {
  /** ALL and ANY look at this many elements between tests, so that they can be vectorised. */
  private static final int RUN = 32;

  /** A search for a location first asks, of so many elements, whether any of them matters. */
  private static final int SEARCH_RUN = 128;

  /** In the search of a short array, counting the trips would be a third of the work. */
  private static final int SHORT_UNROLLING = 4;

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
      case NORM2 -> norm(reference);
      case PARITY, COUNT ->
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
          leaveIfDecided(answer, done);
        });
    emit.place(done);
    return answer.result();
  }

  private void leaveIfDecided(Accumulator accumulator, @SymId int done) {
    if (accumulator.isDecided() != NONE) {
      emit.ifThen(accumulator.isDecided(), () -> emit.jump(done));
    }
  }

  private Start total(Intrinsic id, @DtypeId int type) {
    return (tallies, rank) -> new TotalAccumulators(context, tallies).start(id, type);
  }

  private Value norm(@AstId int reference) {
    int type = ast.type(reference);
    Value array = value(argument(reference, 0));
    // Half precision has too little range for clamped squares not to matter.
    if (ast.has(reference, AstFlag.CALLS) || types.kind(type) < Float.BYTES) {
      return reduce(reference, array, 1, false, total(Intrinsic.NORM2, type));
    }
    int doubt = emit.variableHolding("doubt", build.logical(false));
    Start ordinary =
        (tallies, rank) -> new TotalAccumulators(context, tallies).ordinaryNorm(type, doubt);
    return corrected(
        reduce(reference, array, 1, false, ordinary),
        doubt,
        () -> reduce(reference, array, 1, false, total(Intrinsic.NORM2, type), false));
  }

  /**
   * A result that is right for ordinary elements, or in case of doubt one that is right for all.
   */
  private Value corrected(Value ordinary, @AstId int doubt, Supplier<Value> general) {
    if (ordinary instanceof View stored) {
      emit.ifThen(doubt, () -> stores.store(stored, general.get()));
      return stored;
    }
    int result = emit.variableHolding("result", load(ordinary));
    emit.ifThen(doubt, () -> emit.assign(result, load(general.get())));
    return register(emit.settle(result));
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
        (tallies, rank) -> searches(tallies).extremeValue(array, largest));
  }

  private Value extremeLocation(@AstId int reference, boolean largest) {
    Value array = value(argument(reference, 0));
    int back = scalarOr(argument(reference, 4), build.logical(false));
    Start general =
        (tallies, rank) ->
            searches(tallies).extremeLocation(array, largest, back, places(reference, 1, rank));
    if (!(types.isInteger(array.type()) || types.isReal(array.type()))
        || ast.alias(back) == NONE
        || ast.has(reference, AstFlag.CALLS)) {
      return reduce(reference, array, 1, true, general);
    }
    int doubt = emit.variableHolding("doubt", build.logical(false));
    boolean wantsLast = comp.constants.is(back, true);
    Start ordinary =
        (tallies, rank) ->
            searches(tallies)
                .ordinaryExtremeLocation(
                    array.type(), largest, wantsLast, places(reference, 1, rank), doubt);
    return corrected(
        reduce(reference, array, 1, true, ordinary),
        doubt,
        () -> reduce(reference, array, 1, true, general, false));
  }

  private SearchAccumulators searches(AccumulatorStorage tallies) {
    return new SearchAccumulators(context, values, stores, temporaries, operations, tallies);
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
            searches(tallies)
                .location(wanted, back, rank == rank(array), places(reference, 2, rank)));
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
    return reduce(reference, array, dimPosition, hasMask, start, true);
  }

  /** Code that is not {@code hot} is kept short. */
  private Value reduce(
      @AstId int reference,
      Value array,
      int dimPosition,
      boolean hasMask,
      Start start,
      boolean hot) {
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
      Emitter.NestBody add = indices -> feed(whole, array, mask, indices, indices);
      if (whole instanceof SearchAccumulators.Search search) {
        boolean sifts =
            hot && isWorthSifting(reference, array) && applies(Optimization.SEARCH_STRIP_MINING);
        search(search, shape, array, mask, add, sifts);
      } else {
        new ElementLoops(context).sweep(shape, SweepOrder.forwards(rank(array)), add, array, mask);
      }
      return whole.result();
    }
    DimArgument along = new DimArgument(context, dim, rank(array));
    int type = ast.type(reference);
    int resultShape = comp.shapes.ofExtents(along.removeFrom(comp.shd.uppers(shape)));
    View result =
        temporaries.allocate(type, types.isCharacter(type) ? array.length() : NONE, resultShape);
    int extent = along.of(comp.shd.uppers(shape));
    Consumer<DimArgument> lines =
        known -> {
          RowReductions.Feed feed =
              (line, others, index) ->
                  feed(
                      line, array, mask, known.insertInto(others, index), new @AstId int[] {index});
          if (hot
              && known.isKnownAsLater()
              && isVectorizable(reference, array)
              && applies(Optimization.REDUCTION_INTERCHANGE)) {
            RowReductions rows = new RowReductions(context, stores, temporaries);
            emit.ifElse(
                rows.pays(result),
                () -> rows.reduce(result, extent, tallies -> start.apply(tallies, 1), feed),
                () -> lineByLine(result, extent, start, feed));
          } else {
            lineByLine(result, extent, start, feed);
          }
        };
    if (hot && isVectorizable(reference, array)) {
      along.firstOrLater(rank(array), lines);
    } else {
      lines.accept(along);
    }
    return result;
  }

  private void lineByLine(View result, @AstId int extent, Start start, RowReductions.Feed feed) {
    emit.forEach(
        result.shape(),
        others -> {
          Accumulator line = start.apply(emit::variableHolding, 1);
          if (line.isDecided() == NONE) {
            emit.loop(extent, index -> feed.add(line, others, index));
          } else {
            untilDecided(line, extent, index -> feed.add(line, others, index));
          }
          stores.storeScalar((View) at(result, others), line.result());
        });
  }

  private void untilDecided(Accumulator line, @AstId int extent, Emitter.LoopBody add) {
    int done = emit.newLabel();
    if (line instanceof SearchAccumulators.Search) {
      emit.loop(
          extent,
          index -> {
            cleanups.scope(() -> add.run(index));
            leaveIfDecided(line, done);
          });
    } else if (comp.constants.isInteger(extent) && comp.constants.longOf(extent) <= RUN) {
      emit.loop(extent, add);
    } else {
      inRuns(
          comp.shapes.ofExtents(extent),
          RUN,
          run -> {
            run.accept(indices -> add.run(indices[0]));
            leaveIfDecided(line, done);
          });
    }
    emit.place(done);
  }

  /** Gives an accumulator an element, if the mask selects it. */
  private void feed(
      Accumulator accumulator,
      Value array,
      Value mask,
      @AstId int[] indices,
      @AstId int[] position) {
    int selected = load(at(mask, indices));
    // A complex product with one would turn an infinity into a NaN.
    if (mask.isScalar()
        || !(accumulator instanceof Accumulator.Blending blending)
        || types.isComplex(array.type())
        || types.kind(array.type()) > Double.BYTES) {
      emit.ifThen(selected, () -> accumulator.add(at(array, indices), position));
      return;
    }
    int saved = emit.save(selected);
    int number = emit.variableHolding("element", ops.number(array.type(), 0));
    emit.ifThen(saved, () -> emit.assign(number, load(at(array, indices))));
    blending.addIf(saved, emit.save(number), position);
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

  /**
   * Ends as soon as the search is decided. If it sifts, only the runs in which a vectorised loop
   * finds a candidate are searched one by one.
   */
  private void search(
      SearchAccumulators.Search search,
      @ShdId int shape,
      Value array,
      Value mask,
      Emitter.NestBody add,
      boolean sifts) {
    int done = emit.newLabel();
    Emitter.NestBody step =
        place -> {
          cleanups.scope(() -> add.run(inOrderOf(search, shape, place)));
          leaveIfDecided(search, done);
        };
    emit.ifElse(
        sifts ? ops.less(build.index(RUN), comp.shd.upper(shape, 0)) : build.logical(false),
        () -> inRuns(shape, SEARCH_RUN, run -> sift(search, shape, array, mask, run, step)),
        () ->
            emit.forEach(
                shape,
                place -> {
                  if (sifts) {
                    emit.add(ast.newLoopHint(NONE, NONE, LoopAdvice.UNROLL, SHORT_UNROLLING));
                  }
                  step.run(place);
                }));
    emit.place(done);
  }

  private void sift(
      SearchAccumulators.Search search,
      @ShdId int shape,
      Value array,
      Value mask,
      Consumer<Emitter.NestBody> run,
      Emitter.NestBody step) {
    int matters = emit.variableHolding("matters", search.takesAnything());
    Emitter.NestBody probe =
        place -> {
          @AstId int[] indices = inOrderOf(search, shape, place);
          int found = emit.variableHolding("found", build.logical(false));
          emit.ifThen(
              load(at(mask, indices)),
              () -> emit.assign(found, search.mayChangeWith(at(array, indices))));
          emit.assign(matters, ops.or(matters, found));
        };
    emit.ifThen(ops.not(matters), () -> run.accept(probe));
    emit.ifThen(matters, () -> run.accept(step));
  }

  private @AstId int[] inOrderOf(
      SearchAccumulators.Search search, @ShdId int shape, @AstId int[] place) {
    @AstId int[] indices = place.clone();
    for (int dim = 0; search.runsBackwards() && dim < indices.length; dim++) {
      int last = ops.plusConstant(comp.shd.upper(shape, dim), -1);
      indices[dim] = emit.save(ops.minus(last, place[dim]));
    }
    return indices;
  }
}
