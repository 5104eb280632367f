package org.jflang.flang1.transform.expand;

import java.util.List;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmUnary;
import org.jflang.shared.options.Optimization;

/**
 * Where dependence analysis cannot tell whether two arrays overlap, as with pointers, their
 * addresses can at run time.
 */
final class Footprints extends Mechanism {
  /** Each test costs code, and all of them must succeed. */
  private static final int MOST_TESTS = 8;

  /** The bytes that a view spans, counted from its address; the end is excluded. */
  private record Span(@AstId int start, @AstId int end) {}

  Footprints(Expansion expansion) {
    super(expansion);
  }

  /** The reads that stand in the way of a store, and are worth a test. */
  List<Read> doubtful(Value target, List<Read> reads) {
    if (!comp.optimizations.isOn(Optimization.TEMPORARY_CONTRACTION)
        || !(target instanceof View written)
        || !types.fitsRegister(written.type())
        || comp.constants.isInteger(expansion.values.size(written))) {
      return List.of();
    }
    List<Read> doubtful =
        reads.stream()
            .filter(
                read ->
                    read.data() != null
                        && !read.data().isScalar()
                        && types.fitsRegister(read.data().type())
                        && read.designator() != written.origin().designator()
                        && expansion.overlap.safeOrder(written, List.of(read)) == null)
            .toList();
    return doubtful.size() <= MOST_TESTS ? doubtful : List.of();
  }

  /** Whether none of them touches the target. */
  @AstId
  int areApart(View target, List<Read> reads) {
    Span written = spanOf(target);
    int apart = build.logical(true);
    for (Read read : reads) {
      Span span = spanOf(read.data());
      int distance =
          emit.save(
              ops.machine(
                  IlmBinary.SUBTRACT,
                  ops.convert(read.data().address(), types.index),
                  ops.convert(target.address(), types.index)));
      apart =
          ops.and(
              apart,
              ops.or(
                  ops.binary(Operator.GE, distance, ops.minus(written.end(), span.start())),
                  ops.binary(Operator.LE, distance, ops.minus(written.start(), span.end()))));
    }
    // The view of an absent argument is undefined; then either answer will do.
    int answer = ops.select(apart, build.one, build.zero);
    return ops.equal(ops.machine(types.index, IlmUnary.FREEZE, answer), build.one);
  }

  private Span spanOf(View view) {
    int start = build.zero;
    int end = expansion.values.elementBytes(view);
    for (int dim = 0; dim < view.rank(); dim++) {
      int reach =
          emit.save(ops.times(ops.plusConstant(extents(view)[dim], -1), view.strides()[dim]));
      start = ops.plus(start, ops.min(reach, build.zero));
      end = ops.plus(end, ops.max(reach, build.zero));
    }
    return new Span(emit.save(start), emit.save(end));
  }
}
