package org.jflang.flang1.expand.intrinsic.array;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.Consumer;
import org.jflang.flang1.emit.Emitter;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.flang1.tables.Shapes;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;

/** The loops of reductions and searches that end once the result is decided. */
final class EarlyExitLoops extends AbstractExpander {
  /** ALL and ANY look at this many elements between tests, so that they can be vectorised. */
  static final int RUN = 32;

  /** A search for a location first asks, of so many elements, whether any of them matters. */
  private static final int SEARCH_RUN = 128;

  /** In the search of a short array, counting the trips would be a third of the work. */
  private static final int SHORT_UNROLLING = 4;

  EarlyExitLoops(ProcedureContext context) {
    super(context);
  }

  /** ALL or ANY over a whole array. */
  void quantify(Accumulator answer, Value mask) {
    int done = emit.newLabel();
    inRuns(
        mask.shape(),
        RUN,
        run -> {
          run.accept(indices -> answer.add(at(mask, indices), indices));
          leaveIfDecided(answer, done);
        });
    emit.place(done);
  }

  private void leaveIfDecided(Accumulator accumulator, @SymId int done) {
    if (accumulator.isDecided() != NONE) {
      emit.ifThen(accumulator.isDecided(), () -> emit.jump(done));
    }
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

  void untilDecided(Accumulator line, @AstId int extent, Emitter.LoopBody add) {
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

  /**
   * Ends as soon as the search is decided. If it sifts, only the runs in which a vectorised loop
   * finds a candidate are searched one by one.
   */
  void search(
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
