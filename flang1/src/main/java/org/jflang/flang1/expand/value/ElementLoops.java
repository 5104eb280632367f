package org.jflang.flang1.expand.value;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.function.Consumer;
import org.jflang.flang1.analysis.SweepOrder;
import org.jflang.flang1.emit.Emitter;
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.flang1.tables.Shapes;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.options.Optimization;

/** Visits the elements of conforming values in order, with the ends of shifted columns apart. */
public final class ElementLoops extends AbstractExpander {
  /** LLVM unrolls a loop that is no longer, and then needs no help. */
  private static final int SHORT_EXTENT = 16;

  /** More rows of a matrix whose height is a power of two would evict each other. */
  private static final int TILE_ROWS = 8;

  private static final int TILE_COLUMNS = 64;

  public ElementLoops(ProcedureContext context) {
    super(context);
  }

  /** An operand may be null. */
  public void sweep(@ShdId int shape, SweepOrder order, Emitter.NestBody body, Value... operands) {
    List<ShiftInterior> interiors = ShiftInterior.of(operands);
    if (interiors.isEmpty()
        || !order.isForwards()
        || isShort(comp.shd.upper(shape, 0))
        || !applies(Optimization.SHIFT_PEELING)) {
      emit.forEach(
          shape,
          order.backwards(),
          order.isFree() ? LoopOrder.ANY_ORDER : LoopOrder.SEQUENTIAL,
          body);
    } else {
      withEdgesApart(shape, interiors, body);
    }
  }

  /** Visits a matrix in tiles, so that its transpose is read a whole cache line at a time. */
  public void sweepInTiles(@ShdId int shape, Emitter.NestBody body) {
    inPieces(
        comp.shd.upper(shape, 1),
        TILE_COLUMNS,
        columns ->
            inPieces(
                comp.shd.upper(shape, 0),
                TILE_ROWS,
                rows ->
                    columns.accept(
                        column -> rows.accept(row -> body.run(new @AstId int[] {row, column})))));
  }

  /** The action is given what emits a loop over the current piece. */
  private void inPieces(
      @AstId int extent, int length, Consumer<Consumer<Emitter.LoopBody>> action) {
    emit.loop(
        ops.divide(ops.plusConstant(extent, length - 1), build.index(length)),
        piece -> {
          int start = emit.save(ops.timesConstant(piece, length));
          int end = emit.save(ops.min(ops.plusConstant(start, length), extent));
          action.accept(body -> range(start, end, body));
        });
  }

  private boolean isShort(@AstId int extent) {
    return comp.constants.isInteger(extent) && comp.constants.longOf(extent) <= SHORT_EXTENT;
  }

  private void withEdgesApart(
      @ShdId int shape, List<ShiftInterior> interiors, Emitter.NestBody body) {
    int rows = comp.shd.upper(shape, 0);
    int latest = build.zero;
    int earliest = rows;
    for (ShiftInterior interior : interiors) {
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
    emit.countedLoop(
        row, start, ops.plusConstant(end, -1), NONE, LoopOrder.SEQUENTIAL, () -> body.run(row));
  }
}
