package org.jflang.flang1.expand.intrinsic.array;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.fold.RealFormat;
import org.jflang.flang1.fold.ScalarConstants;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmFunction;
import org.jflang.shared.ilm.IlmLicence;
import org.jflang.shared.ilm.IlmUnary;
import org.jflang.shared.options.Optimization;

/** The reductions that combine every element with a running total. */
final class TotalAccumulators extends AbstractExpander {
  private interface Step {
    @AstId
    int apply(@AstId int total, @AstId int element);
  }

  private final AccumulatorStorage tallies;

  TotalAccumulators(ProcedureContext context, AccumulatorStorage tallies) {
    super(context);
    this.tallies = tallies;
  }

  Accumulator start(Intrinsic id, @DtypeId int type) {
    return switch (id) {
      case SUM ->
          running(ops.number(type, 0), (total, next) -> inAnyOrder(IlmBinary.ADD, total, next));
      case PRODUCT ->
          running(
              ops.number(type, 1), (total, next) -> inAnyOrder(IlmBinary.MULTIPLY, total, next));
      case IALL ->
          running(ops.number(type, -1), (total, next) -> ops.machine(IlmBinary.AND, total, next));
      case IANY ->
          running(ops.number(type, 0), (total, next) -> ops.machine(IlmBinary.OR, total, next));
      case IPARITY ->
          running(ops.number(type, 0), (total, next) -> ops.machine(IlmBinary.XOR, total, next));
      case ALL -> logical(type, true, Operator.LAND);
      case ANY -> logical(type, false, Operator.LOR);
      case PARITY -> logical(type, false, Operator.LNEQV);
      case COUNT ->
          running(
              ops.number(type, 0),
              (total, next) ->
                  ops.machine(
                      IlmBinary.ADD,
                      total,
                      ops.select(next, ops.number(type, 1), ops.number(type, 0))));
      case NORM2 -> new Norm(type);
      default -> throw new IllegalArgumentException(id + " keeps no total");
    };
  }

  /** The standard leaves the order of a reduction open, which lets it be vectorised. */
  private @AstId int inAnyOrder(IlmBinary operator, @AstId int total, @AstId int next) {
    return ops.machine(
        operator,
        total,
        next,
        !types.isIntegral(ast.type(total)) && applies(Optimization.REDUCTION_REORDERING)
            ? IlmLicence.REORDER
            : IlmLicence.EXACT);
  }

  private Accumulator logical(@DtypeId int type, boolean first, Operator operator) {
    int total = tallies.hold("total", ops.convert(build.logical(first), type));
    return new Accumulator() {
      @Override
      public void add(Value element, @AstId int[] position) {
        emit.assign(total, ops.binary(operator, total, ops.convert(load(element), type)));
      }

      @Override
      public Value result() {
        return register(total);
      }

      @Override
      public @AstId int isDecided() {
        return operator == Operator.LNEQV ? NONE : first ? ops.not(total) : total;
      }
    };
  }

  private Accumulator running(@AstId int first, Step step) {
    int total = tallies.hold("total", first);
    return new Accumulator.Blending() {
      @Override
      public void add(Value element, @AstId int[] position) {
        emit.assign(total, step.apply(total, load(element)));
      }

      @Override
      public void addIf(@AstId int selected, @AstId int number, @AstId int[] position) {
        int neutral = types.isReal(ast.type(first)) ? ops.opaque(first) : first;
        add(register(ops.select(selected, number, neutral)), position);
      }

      @Override
      public Value result() {
        return register(total);
      }
    };
  }

  /**
   * NORM2 as the root of a plain sum of squares. The elements are clamped so that no square
   * overflows or vanishes; where that may have mattered, it sets the variable {@code doubt}.
   */
  Accumulator ordinaryNorm(@DtypeId int type, @AstId int doubt) {
    RealFormat format = RealFormat.ofKind(types.kind(type));
    int least = powerOfTwo(type, smallExponent(format));
    int most = powerOfTwo(type, largeExponent(format));
    int squares = tallies.hold("squares", ops.number(type, 0));
    return new Accumulator() {
      @Override
      public void add(Value element, @AstId int[] position) {
        int size = ops.machine(type, IlmUnary.ABSOLUTE, load(element));
        // A NaN fails the comparison, and so becomes the most.
        int capped = ops.machine(IlmBinary.MINIMUM, size, most);
        addSquare(squares, ops.machine(IlmBinary.MAXIMUM, capped, least));
      }

      @Override
      public Value result() {
        int isOrdinary =
            ops.and(
                ops.less(least, squares),
                ops.less(squares, powerOfTwo(type, 2 * largeExponent(format))));
        emit.assign(doubt, ops.or(doubt, ops.not(isOrdinary)));
        return register(ops.math(type, IlmFunction.SQRT, squares));
      }
    };
  }

  /** Below this power of two, a square is not a normal number. */
  private static int smallExponent(RealFormat format) {
    return -Math.floorDiv(1 - format.minExponent(), 2);
  }

  /** Above this one, a long sum of squares may overflow. */
  private static int largeExponent(RealFormat format) {
    return Math.floorDiv(format.maxExponent() - format.digits + 1, 2);
  }

  private @AstId int powerOfTwo(@DtypeId int type, int exponent) {
    return build.constant(
        new ScalarConstants(comp).of(RealFormat.ofKind(types.kind(type)).powerOfTwo(exponent)));
  }

  private @AstId int times(@AstId int left, @AstId int right) {
    return ops.binary(Operator.MUL, left, right);
  }

  private void addSquare(@AstId int total, @AstId int term) {
    int saved = emit.save(term);
    emit.assign(total, inAnyOrder(IlmBinary.ADD, total, times(saved, saved)));
  }

  /**
   * Blue's method: small, middling and large elements are scaled by fixed powers of two and summed
   * apart, so that no square overflows or vanishes, and the loop can be vectorised.
   */
  private final class Norm implements Accumulator {
    private final @DtypeId int type;
    private final @AstId int small;
    private final @AstId int middling;
    private final @AstId int large;
    private final @AstId int smallBelow;
    private final @AstId int largeAbove;
    private final @AstId int up;
    private final @AstId int down;

    Norm(@DtypeId int type) {
      this.type = type;
      small = tallies.hold("small", ops.number(type, 0));
      middling = tallies.hold("middling", ops.number(type, 0));
      large = tallies.hold("large", ops.number(type, 0));
      RealFormat format = RealFormat.ofKind(types.kind(type));
      int digits = format.digits;
      smallBelow = powerOfTwo(type, smallExponent(format));
      largeAbove = powerOfTwo(type, largeExponent(format));
      up = powerOfTwo(type, -Math.floorDiv(format.minExponent() - digits, 2));
      down = powerOfTwo(type, Math.floorDiv(1 - digits - format.maxExponent(), 2));
    }

    @Override
    public void add(Value element, @AstId int[] position) {
      int size = emit.save(ops.machine(type, IlmUnary.ABSOLUTE, load(element)));
      int isSmall = emit.save(ops.less(size, smallBelow));
      int isLarge = emit.save(ops.less(largeAbove, size));
      int zero = ops.number(type, 0);
      addSquare(small, times(ops.select(isSmall, size, zero), up));
      addSquare(large, times(ops.select(isLarge, size, zero), down));
      addSquare(middling, ops.select(ops.or(isSmall, isLarge), zero, size));
    }

    private @AstId int root(@AstId int squares) {
      return ops.math(type, IlmFunction.SQRT, squares);
    }

    private @AstId int hypot(@AstId int one, @AstId int other) {
      return ops.math(type, IlmFunction.HYPOT, one, other);
    }

    @Override
    public Value result() {
      int norm = emit.variableHolding("norm", root(middling));
      int zero = ops.number(type, 0);
      emit.ifThen(
          ops.less(zero, small),
          () -> emit.assign(norm, hypot(norm, ops.binary(Operator.DIV, root(small), up))));
      emit.ifThen(
          ops.less(zero, large),
          () -> emit.assign(norm, hypot(norm, ops.binary(Operator.DIV, root(large), down))));
      return register(norm);
    }
  }
}
