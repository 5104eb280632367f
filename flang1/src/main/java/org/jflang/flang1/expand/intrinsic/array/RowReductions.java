package org.jflang.flang1.expand.intrinsic.array;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.Function;
import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Shapes;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ilm.IlmBinary;

/**
 * Reduces along a later dimension with the innermost loop still down the columns. The reductions of
 * a block of rows advance together, with their numbers in arrays in the frame.
 */
final class RowReductions extends AbstractExpander {
  private static final int BLOCK_ROWS = 256;

  /** Fewer rows do not fill a vector. */
  private static final int LEAST_ROWS = 8;

  /** How often it asks whether every row is decided; a power of two. */
  private static final int COLUMNS_PER_TEST = 8;

  /** Gives an accumulator one element, if its mask is true. */
  interface Feed {
    void add(Accumulator line, @AstId int[] others, @AstId int index);
  }

  private final Stores stores;
  private final Temporaries temporaries;

  /** The row within the block. Every loop has this index, so one accumulator serves them all. */
  private final @AstId int row;

  RowReductions(ProcedureContext context, Stores stores, Temporaries temporaries) {
    super(context);
    this.stores = stores;
    this.temporaries = temporaries;
    row = emit.settle(emit.variable("row", types.index));
  }

  @AstId
  int pays(View result) {
    return ops.binary(Operator.GE, extents(result)[0], build.index(LEAST_ROWS));
  }

  void reduce(
      View result, @AstId int extent, Function<AccumulatorStorage, Accumulator> start, Feed feed) {
    int rows = extents(result)[0];
    int blocks =
        emit.save(ops.divide(ops.plusConstant(rows, BLOCK_ROWS - 1), build.index(BLOCK_ROWS)));
    emit.forEach(
        comp.shapes.ofExtents(Shapes.with(Shapes.without(extents(result), 0), 0, blocks)),
        place -> {
          int first = emit.save(ops.timesConstant(place[0], BLOCK_ROWS));
          int count = emit.save(ops.min(ops.minus(rows, first), build.index(BLOCK_ROWS)));
          @AstId int[] others = place.clone();
          Accumulator[] line = new Accumulator[1];
          eachRow(first, count, others, () -> line[0] = start.apply(this::hold));
          int done = line[0].isDecided() == NONE ? NONE : emit.newLabel();
          emit.loop(
              extent,
              index -> {
                eachRow(first, count, others, () -> feed.add(line[0], others, index));
                if (done != NONE) {
                  leaveIfAllDecided(line[0], count, index, done);
                }
              });
          if (done != NONE) {
            emit.place(done);
          }
          eachRow(
              first,
              count,
              others,
              () -> stores.storeScalar((View) at(result, others), line[0].result()));
        });
  }

  private void leaveIfAllDecided(
      Accumulator line, @AstId int count, @AstId int index, @SymId int done) {
    int phase = ops.machine(IlmBinary.AND, index, build.index(COLUMNS_PER_TEST - 1));
    emit.ifThen(
        ops.equal(phase, build.index(COLUMNS_PER_TEST - 1)),
        () -> {
          int all = emit.variableHolding("decided", build.logical(true));
          eachRow(
              build.zero,
              count,
              new @AstId int[1],
              () -> emit.assign(all, ops.and(all, line.isDecided())));
          emit.ifThen(all, () -> emit.jump(done));
        });
  }

  private void eachRow(@AstId int first, @AstId int count, @AstId int[] others, Runnable body) {
    emit.countedLoop(
        row,
        build.zero,
        ops.plusConstant(count, -1),
        NONE,
        LoopOrder.SEQUENTIAL,
        () -> {
          others[0] = emit.save(ops.plus(first, row));
          body.run();
        });
  }

  private @AstId int hold(String purpose, @AstId int initial) {
    int number = load(at(temporaries.vectorInFrame(ast.type(initial), BLOCK_ROWS), row));
    emit.assign(number, initial);
    return number;
  }
}
