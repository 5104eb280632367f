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
import org.jflang.flang1.tables.Shapes;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.options.Optimization;

/** Reductions and locations: loops over all elements or along DIM=, under MASK=. */
public final class ExpandReductions extends AbstractExpander implements IntrinsicFamily {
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
  private final EarlyExitLoops earlyExits;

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
    earlyExits = new EarlyExitLoops(context);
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
    if (argument(reference, 1) != NONE || (size != Shapes.UNKNOWN && size <= EarlyExitLoops.RUN)) {
      return reduce(reference, mask, 1, false, total(id, type));
    }
    Accumulator answer = total(id, type).apply(emit::variableHolding, rank(mask));
    earlyExits.quantify(answer, mask);
    return answer.result();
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
        earlyExits.search(search, shape, array, mask, add, sifts);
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
            earlyExits.untilDecided(line, extent, index -> feed.add(line, others, index));
          }
          stores.storeScalar((View) at(result, others), line.result());
        });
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
        && (rows == Shapes.UNKNOWN || rows > EarlyExitLoops.RUN);
  }
}
