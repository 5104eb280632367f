package org.jflang.flang1.transform.array;

import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.transform.expand.Expansion;
import org.jflang.flang1.transform.expand.Mechanism;
import org.jflang.flang1.transform.expand.Value;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmFunction;
import org.jflang.shared.ilm.IlmLicence;
import org.jflang.shared.ilm.IlmUnary;

/** The reductions that combine every element with a running total. */
final class Totals extends Mechanism {
  private interface Step {
    @AstId
    int apply(@AstId int total, @AstId int element);
  }

  Totals(Expansion expansion) {
    super(expansion);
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
        types.isInteger(ast.type(total)) ? IlmLicence.EXACT : IlmLicence.REORDER);
  }

  private Accumulator logical(@DtypeId int type, boolean first, Operator operator) {
    return running(
        ops.convert(build.logical(first), type),
        (total, next) -> ops.binary(operator, total, ops.convert(next, type)));
  }

  private Accumulator running(@AstId int first, Step step) {
    int total = emit.variableHolding("total", first);
    return new Accumulator() {
      @Override
      public void add(Value element, @AstId int[] position) {
        emit.assign(total, step.apply(total, load(element)));
      }

      @Override
      public Value result() {
        return register(total);
      }
    };
  }

  /** Sums the squares relative to the largest element so far, so that none overflows. */
  private final class Norm implements Accumulator {
    private final @DtypeId int type;
    private final @AstId int scale;
    private final @AstId int squares;

    Norm(@DtypeId int type) {
      this.type = type;
      scale = emit.variableHolding("scale", ops.number(type, 0));
      squares = emit.variableHolding("squares", ops.number(type, 0));
    }

    @Override
    public void add(Value element, @AstId int[] position) {
      int size = emit.save(ops.machine(type, IlmUnary.ABSOLUTE, load(element)));
      int one = ops.number(type, 1);
      emit.ifElse(
          ops.less(scale, size),
          () -> {
            emit.assign(
                squares,
                ops.binary(
                    Operator.ADD,
                    one,
                    ops.binary(Operator.MUL, squares, squareOfRatio(scale, size))));
            emit.assign(scale, size);
          },
          () ->
              emit.ifElse(
                  ops.equal(size, scale),
                  () -> emit.assign(squares, ops.binary(Operator.ADD, squares, one)),
                  () ->
                      emit.assign(
                          squares, ops.binary(Operator.ADD, squares, squareOfRatio(size, scale)))));
    }

    private @AstId int squareOfRatio(@AstId int smaller, @AstId int larger) {
      int ratio = ops.binary(Operator.DIV, smaller, larger);
      return ops.binary(Operator.MUL, ratio, ratio);
    }

    @Override
    public Value result() {
      return register(ops.binary(Operator.MUL, scale, ops.math(type, IlmFunction.SQRT, squares)));
    }
  }
}
