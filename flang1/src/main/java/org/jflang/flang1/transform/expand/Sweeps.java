package org.jflang.flang1.transform.expand;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Arrays;
import java.util.List;
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.flang1.tables.Shapes;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.options.Optimization;

/**
 * Visits the elements of conforming values in order, by the loops that suit their {@link Course}.
 * The indices serve to get elements of those values, and need not tell where these lie.
 */
public final class Sweeps extends Mechanism {
  /** LLVM unrolls a loop that is no longer, and then needs no help. */
  private static final int SHORT_EXTENT = 16;

  public Sweeps(Expansion expansion) {
    super(expansion);
  }

  /** An operand may be null. */
  public void sweep(
      @ShdId int shape, boolean[] backwards, Emitter.NestBody body, Value... operands) {
    Course course = Course.of(operands);
    boolean isForwards = Arrays.equals(backwards, new boolean[backwards.length]);
    if (backwards.length == 0 || !isForwards) {
      emit.forEach(shape, backwards, body);
    } else if (course.isLinear() && comp.optimizations.isOn(Optimization.LOOP_COLLAPSING)) {
      @AstId int[] indices = new @AstId int[backwards.length];
      Arrays.fill(indices, build.zero);
      emit.loop(
          ops.product(comp.shd.uppers(shape)),
          index -> {
            indices[0] = index;
            body.run(indices);
          });
    } else if (course.interiors().isEmpty()
        || isShort(comp.shd.upper(shape, 0))
        || !applies(Optimization.SHIFT_PEELING)) {
      emit.forEach(shape, body);
    } else {
      withEdgesApart(shape, course.interiors(), body);
    }
  }

  private boolean isShort(@AstId int extent) {
    return comp.constants.isInteger(extent) && comp.constants.longOf(extent) <= SHORT_EXTENT;
  }

  private void withEdgesApart(
      @ShdId int shape, List<Course.Interior> interiors, Emitter.NestBody body) {
    int rows = comp.shd.upper(shape, 0);
    int latest = build.zero;
    int earliest = rows;
    for (Course.Interior interior : interiors) {
      latest = ops.max(latest, interior.start);
      earliest = ops.min(earliest, interior.end);
    }
    int start = emit.save(ops.min(latest, rows));
    int end = emit.save(ops.max(earliest, start));
    emit.forEach(
        comp.shapes.ofExtents(Shapes.without(comp.shd.uppers(shape), 0)),
        column -> {
          edge(build.zero, start, row -> body.run(Shapes.with(column, 0, row)));
          range(
              start,
              end,
              row -> {
                interiors.forEach(interior -> interior.index = row);
                body.run(Shapes.with(column, 0, row));
                interiors.forEach(interior -> interior.index = NONE);
              });
          edge(end, rows, row -> body.run(Shapes.with(column, 0, row)));
        });
  }

  private void edge(@AstId int start, @AstId int end, Emitter.LoopBody body) {
    if (start != end) {
      range(
          start,
          end,
          row -> {
            emit.add(ast.newLoopHint(NONE, NONE, LoopAdvice.DO_NOT_VECTORIZE, 0));
            body.run(row);
          });
    }
  }

  private void range(@AstId int start, @AstId int end, Emitter.LoopBody body) {
    int row = emit.settle(emit.variable("i", types.index));
    emit.countedLoop(row, start, ops.plusConstant(end, -1), NONE, () -> body.run(row));
  }
}
