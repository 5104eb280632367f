package org.jflang.flang1.transform.array;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.transform.expand.Expansion;
import org.jflang.flang1.transform.expand.Mechanism;
import org.jflang.flang1.transform.expand.Value;
import org.jflang.flang1.transform.expand.View;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmConversion;
import org.jflang.shared.ilm.IlmFunction;

/** The reductions that pick one element. A NaN is picked only if there is nothing else. */
final class Searches extends Mechanism {
  /** What a location gives: so many subscripts of an integer type, as an array or as one scalar. */
  record Places(@DtypeId int type, int count, boolean asArray) {}

  Searches(Expansion expansion) {
    super(expansion);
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
      return extremeByKey(type, largest, ifNone);
    }
    int best = emit.variableHolding("best", isReal ? ops.real(type, Double.NaN) : ifNone);
    int any = emit.variableHolding("any", build.logical(false));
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

  /**
   * LLVM vectorises a search among integers, so each real becomes one that sorts as it does. Every
   * NaN gets the key that never wins, which is itself that of a NaN.
   */
  private Accumulator extremeByKey(@DtypeId int type, boolean largest, @AstId int ifNone) {
    int keyType = types.integer(types.kind(type));
    long huge = types.kind(type) == 4 ? Integer.MAX_VALUE : Long.MAX_VALUE;
    int loser = build.integer(keyType, largest ? ~huge : huge);
    int best = emit.variableHolding("best", loser);
    int any = emit.variableHolding("any", build.logical(false));
    return new Accumulator() {
      /** Turns bits into a key, and back: a negative number's magnitude is inverted. */
      private @AstId int flipped(@AstId int bits) {
        int inverted = ops.machine(IlmBinary.XOR, bits, build.integer(keyType, huge));
        return ops.select(ops.less(bits, build.integer(keyType, 0)), inverted, bits);
      }

      @Override
      public void add(Value element, @AstId int[] position) {
        int real = emit.save(load(element));
        int key =
            ops.select(
                ops.binary(Operator.NE, real, real),
                loser,
                flipped(ops.machine(keyType, IlmConversion.BITS, real)));
        emit.assign(best, largest ? ops.max(best, key) : ops.min(best, key));
        emit.assign(any, build.logical(true));
      }

      @Override
      public Value result() {
        return register(
            ops.select(any, ops.machine(type, IlmConversion.BITS, flipped(best)), ifNone));
      }
    };
  }

  private Accumulator extremeString(Value array, boolean largest) {
    View best = expansion.temporaries.allocate(array.type(), array.length(), NONE);
    emit.fillBytes(best.address(), largest ? 0 : -1, expansion.values.elementBytes(best));
    return new Accumulator() {
      @Override
      public void add(Value element, @AstId int[] position) {
        emit.ifThen(
            compare(largest ? Operator.GT : Operator.LT, element, best),
            () -> expansion.assignments.storeScalar(best, element));
      }

      @Override
      public Value result() {
        return best;
      }
    };
  }

  private @AstId int compare(Operator operator, Value left, Value right) {
    return load(expansion.evaluator.operate(operator, types.defaultLogical, left, right));
  }

  Accumulator extremeLocation(Value array, boolean largest, @AstId int back, Places places) {
    View best = expansion.temporaries.allocate(array.type(), array.length(), NONE);
    emit.fillBytes(best.address(), 0, expansion.values.elementBytes(best));
    return new Location(places) {
      @Override
      public void add(Value given, @AstId int[] position) {
        Value element = expansion.values.settle(given);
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
              expansion.assignments.storeScalar(best, element);
              note(position);
            });
      }
    };
  }

  Accumulator location(Value wanted, @AstId int back, Places places) {
    return new Location(places) {
      @Override
      public void add(Value element, @AstId int[] position) {
        int type = widerOf(element.type(), wanted.type());
        Operator equality = types.isLogical(type) ? Operator.LEQV : Operator.EQ;
        int same =
            compare(
                equality,
                expansion.evaluator.converted(element, type),
                expansion.evaluator.converted(wanted, type));
        emit.ifThen(ops.and(ops.or(back, isUnset()), same), () -> note(position));
      }
    };
  }

  /** The type in which an intrinsic operation works on two operands. */
  private @DtypeId int widerOf(@DtypeId int one, @DtypeId int other) {
    if (!types.isNumeric(one) || types.isInteger(one) != types.isInteger(other)) {
      return types.isInteger(one) ? other : one;
    }
    int kind = Math.max(types.kind(one), types.kind(other));
    return types.isInteger(one)
        ? types.integer(kind)
        : types.isComplex(one) || types.isComplex(other) ? types.complex(kind) : types.real(kind);
  }

  /** Subscripts count from 1, and are 0 until an element has been picked. */
  private abstract class Location implements Accumulator {
    private final Places places;
    private final @AstId int[] subscripts;

    Location(Places places) {
      this.places = places;
      subscripts = new @AstId int[places.count()];
      for (int dim = 0; dim < subscripts.length; dim++) {
        subscripts[dim] = emit.variableHolding("place", build.zero);
      }
    }

    final @AstId int isUnset() {
      return ops.equal(subscripts[0], build.zero);
    }

    final void note(@AstId int[] position) {
      for (int dim = 0; dim < subscripts.length; dim++) {
        emit.assign(subscripts[dim], ops.plusConstant(position[dim], 1));
      }
    }

    @Override
    public final Value result() {
      return places.asArray()
          ? expansion.values.vector(places.type(), subscripts)
          : register(ops.convert(subscripts[0], places.type()));
    }
  }
}
