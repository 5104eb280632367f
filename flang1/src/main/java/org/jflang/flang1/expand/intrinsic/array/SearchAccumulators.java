package org.jflang.flang1.expand.intrinsic.array;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.memory.ElementalOperations;
import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmFunction;
import org.jflang.shared.ilm.IlmLicence;

/** The reductions that pick one element. A NaN is picked only if there is nothing else. */
final class SearchAccumulators extends AbstractExpander {
  /** What a location gives: so many subscripts of an integer type, as an array or as one scalar. */
  record Places(@DtypeId int type, int count, boolean asArray) {}

  /** A search for a location, which may pass over the elements that cannot change it. */
  interface Search extends Accumulator {
    /** The test that nothing has been picked yet, and that any element would be. */
    @AstId
    int takesAnything();

    /** A test that holds of every element that would be picked now, or after others of its run. */
    @AstId
    int mayChangeWith(Value element);

    /** Whether it is to be given the last element first. */
    boolean runsBackwards();
  }

  private final ArrayValues values;
  private final Stores stores;
  private final Temporaries temporaries;
  private final ElementalOperations operations;
  private final AccumulatorStorage tallies;

  SearchAccumulators(
      ProcedureContext context,
      ArrayValues values,
      Stores stores,
      Temporaries temporaries,
      ElementalOperations operations,
      AccumulatorStorage tallies) {
    super(context);
    this.values = values;
    this.stores = stores;
    this.temporaries = temporaries;
    this.operations = operations;
    this.tallies = tallies;
  }

  Accumulator extremeValue(Value array, boolean largest) {
    return types.isCharacter(array.type())
        ? extremeString(array, largest)
        : extremeNumber(array.type(), largest);
  }

  private Accumulator extremeNumber(@DtypeId int type, boolean largest) {
    int huge = scalar(build.intrinsic(type, NONE, Intrinsic.HUGE, ops.number(type, 0)));
    int negated = ops.unary(Operator.NEG, huge);
    boolean isReal = types.isReal(type);
    int ifNone =
        !largest ? huge : isReal ? negated : ops.binary(Operator.SUB, negated, ops.number(type, 1));
    if (isReal && (types.kind(type) == 4 || types.kind(type) == 8)) {
      return extremeReal(type, largest, ifNone);
    }
    int best = tallies.hold("best", isReal ? ops.real(type, Double.NaN) : ifNone);
    int any = tallies.hold("any", build.logical(false));
    return new Accumulator() {
      @Override
      public void add(Value element, @AstId int[] position) {
        if (isReal) {
          emit.assign(
              best,
              ops.math(
                  type,
                  largest ? IlmFunction.MAXIMUM_NUMBER : IlmFunction.MINIMUM_NUMBER,
                  best,
                  load(element)));
          emit.assign(any, build.logical(true));
        } else {
          emit.assign(best, largest ? ops.max(best, load(element)) : ops.min(best, load(element)));
        }
      }

      @Override
      public Value result() {
        return register(isReal ? ops.select(any, best, ifNone) : best);
      }
    };
  }

  /** LLVM vectorises a search in which there is no NaN, so each stands back as an infinity. */
  private Accumulator extremeReal(@DtypeId int type, boolean largest, @AstId int ifNone) {
    int loser = ops.real(type, largest ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY);
    IlmBinary better = largest ? IlmBinary.MAXIMUM : IlmBinary.MINIMUM;
    int seenType = types.integer(types.kind(type));
    int nothing = build.integer(seenType, 0);
    int onlyNan = build.integer(seenType, 1);
    int best = tallies.hold("best", loser);
    int seen = tallies.hold("seen", nothing);
    return new Accumulator.Blending() {
      @Override
      public void add(Value element, @AstId int[] position) {
        addIf(build.logical(true), emit.save(load(element)), position);
      }

      @Override
      public void addIf(@AstId int selected, @AstId int real, @AstId int[] position) {
        int isNumber = ops.equal(real, real);
        int term = ops.select(ops.and(selected, isNumber), real, ops.opaque(loser));
        emit.assign(best, ops.machine(better, best, term, IlmLicence.REORDER));
        int mark = ops.select(isNumber, build.integer(seenType, -1), onlyNan);
        emit.assign(seen, ops.machine(IlmBinary.OR, seen, ops.select(selected, mark, nothing)));
      }

      @Override
      public Value result() {
        int found = ops.select(ops.equal(seen, onlyNan), ops.real(type, Double.NaN), best);
        return register(ops.select(ops.equal(seen, nothing), ifNone, found));
      }
    };
  }

  private Accumulator extremeString(Value array, boolean largest) {
    View best = temporaries.allocate(array.type(), array.length(), NONE);
    emit.fillBytes(best.address(), largest ? 0 : -1, values.elementBytes(best));
    return new Accumulator() {
      @Override
      public void add(Value element, @AstId int[] position) {
        emit.ifThen(
            compare(largest ? Operator.GT : Operator.LT, element, best),
            () -> stores.storeScalar(best, element));
      }

      @Override
      public Value result() {
        return best;
      }
    };
  }

  private @AstId int compare(Operator operator, Value left, Value right) {
    return load(operations.operate(operator, types.defaultLogical, left, right));
  }

  Accumulator extremeLocation(Value array, boolean largest, @AstId int back, Places places) {
    Value best = blankLike(array);
    return new Location(places) {
      @Override
      public @AstId int mayChangeWith(Value element) {
        int loses = compare(largest ? Operator.LT : Operator.GT, element, best);
        return ops.not(
            comp.constants.is(back, false)
                ? compare(largest ? Operator.LE : Operator.GE, element, best)
                : loses);
      }

      @Override
      public @AstId int takesAnything() {
        return isUnset();
      }

      @Override
      public void add(Value given, @AstId int[] position) {
        Value element = values.settle(given);
        int better = compare(largest ? Operator.GT : Operator.LT, element, best);
        if (!comp.constants.is(back, false)) {
          better = ops.or(better, ops.and(back, compare(Operator.EQ, element, best)));
        }
        if (types.isReal(array.type())) {
          better =
              ops.or(
                  better,
                  ops.and(
                      compare(Operator.NE, best, best),
                      ops.or(back, compare(Operator.EQ, element, element))));
        }
        emit.ifThen(
            ops.or(isUnset(), better),
            () -> {
              if (best instanceof View string) {
                stores.storeScalar(string, element);
              } else {
                emit.assign(load(best), load(element));
              }
              note(position);
            });
      }
    };
  }

  /**
   * The same for numbers, with one comparison and no branch. It misses an extreme that is the worst
   * number of its type or a NaN, and sets the variable {@code doubt} if it has found none.
   */
  Accumulator ordinaryExtremeLocation(
      @DtypeId int type, boolean largest, boolean back, Places places, @AstId int doubt) {
    int huge = scalar(build.intrinsic(type, NONE, Intrinsic.HUGE, ops.number(type, 0)));
    int best = tallies.hold("best", largest ? ops.unary(Operator.NEG, huge) : huge);
    Operator wins =
        back ? (largest ? Operator.GE : Operator.LE) : (largest ? Operator.GT : Operator.LT);
    return new Location(places) {
      @Override
      public @AstId int mayChangeWith(Value element) {
        return ops.binary(wins, load(element), best);
      }

      @Override
      public @AstId int takesAnything() {
        return isUnset();
      }

      @Override
      public void add(Value element, @AstId int[] position) {
        int number = emit.save(load(element));
        noteIf(emit.save(mayChangeWith(register(number))), position);
        emit.assign(
            best, ops.machine(largest ? IlmBinary.MAXIMUM : IlmBinary.MINIMUM, number, best));
      }

      @Override
      public Value result() {
        emit.assign(doubt, ops.or(doubt, isUnset()));
        return super.result();
      }
    };
  }

  private Value blankLike(Value array) {
    if (!types.isCharacter(array.type())) {
      return register(tallies.hold("best", ops.number(array.type(), 0)));
    }
    View string = temporaries.allocate(array.type(), array.length(), NONE);
    emit.fillBytes(string.address(), 0, values.elementBytes(string));
    return string;
  }

  /** One that may run backwards looks for the last element as others do for the first. */
  Accumulator location(Value wanted, @AstId int last, boolean mayRunBackwards, Places places) {
    boolean backwards = mayRunBackwards && comp.constants.is(last, true);
    int back = backwards ? build.logical(false) : last;
    return new Location(places) {
      @Override
      public boolean runsBackwards() {
        return backwards;
      }

      @Override
      public @AstId int mayChangeWith(Value element) {
        int type =
            types.isNumeric(element.type())
                ? types.common(element.type(), wanted.type())
                : element.type();
        return compare(
            types.isLogical(type) ? Operator.LEQV : Operator.EQ,
            operations.converted(element, type),
            operations.converted(wanted, type));
      }

      @Override
      public @AstId int takesAnything() {
        return build.logical(false);
      }

      @Override
      public @AstId int isDecided() {
        return comp.constants.is(back, true) ? NONE : ops.and(ops.not(back), ops.not(isUnset()));
      }

      @Override
      public void add(Value element, @AstId int[] position) {
        emit.ifThen(ops.and(ops.or(back, isUnset()), mayChangeWith(element)), () -> note(position));
      }
    };
  }

  /** Subscripts count from 0, and are -1 until an element has been picked. */
  private abstract class Location implements Search {
    private final Places places;
    private final @AstId int[] subscripts;

    Location(Places places) {
      this.places = places;
      subscripts = new @AstId int[places.count()];
      for (int dim = 0; dim < subscripts.length; dim++) {
        subscripts[dim] = tallies.hold("place", build.index(-1));
      }
    }

    @Override
    public boolean runsBackwards() {
      return false;
    }

    final @AstId int isUnset() {
      return ops.equal(subscripts[0], build.index(-1));
    }

    final void note(@AstId int[] position) {
      for (int dim = 0; dim < subscripts.length; dim++) {
        emit.assign(subscripts[dim], position[dim]);
      }
    }

    final void noteIf(@AstId int condition, @AstId int[] position) {
      for (int dim = 0; dim < subscripts.length; dim++) {
        emit.assign(subscripts[dim], ops.select(condition, position[dim], subscripts[dim]));
      }
    }

    @Override
    public Value result() {
      @AstId int[] fromOne = new @AstId int[subscripts.length];
      for (int dim = 0; dim < fromOne.length; dim++) {
        fromOne[dim] = ops.plusConstant(subscripts[dim], 1);
      }
      return places.asArray()
          ? temporaries.vector(places.type(), fromOne)
          : register(ops.convert(fromOne[0], places.type()));
    }
  }
}
