package org.jflang.flang1.parallel.host;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.ids.StdId;

/**
 * The loops that a directive collapses, with their iterations numbered from 0. The innermost stays
 * a plain DO, so that the loop passes and LLVM can work on it.
 */
final class CollapsedLoops {
  /** Writes the body of the innermost loop. */
  interface Trip {
    void write(@AstId int iteration);
  }

  /** How many iterations there are. */
  final @AstId int total;

  private final RegionWriter out;
  private final Compilation comp;
  private final Ast ast;
  private final List<NestedLoop> loops;
  private final int innermost;

  /** With the limits that do not depend on an outer index evaluated. */
  private final AstList controls = new AstList();

  private final AstList trips = new AstList();
  private boolean isRectangular = true;
  private boolean isWritten;

  /** Evaluates the limits where the writer stands. */
  CollapsedLoops(RegionWriter out, @StdId int[] statements, int depth) {
    this.out = out;
    comp = out.comp;
    ast = comp.ast;
    loops = NestedLoop.in(comp, statements, depth);
    innermost = depth - 1;
    AstSet indices = new AstSet();
    for (NestedLoop loop : loops) {
      int control = loop.control(comp);
      int index = ast.loopControlIndex(control);
      controls.add(
          comp.build.finish(
              ast.rewrite(
                  control,
                  limit ->
                      limit == index || AstWalker.any(ast, indices::contains, limit)
                          ? limit
                          : out.save(limit))));
      isRectangular &= !AstWalker.any(ast, indices::contains, control);
      indices.add(index);
    }
    int product = out.number(1);
    for (int control : controls.toArray()) {
      trips.add(isRectangular ? out.save(out.trips(control)) : out.trips(control));
      product = out.operate(trips.last(), Operator.MUL, product);
    }
    total = out.save(isRectangular ? product : countRows());
  }

  /** Runs the outer loops, on indices of its own. */
  private @AstId int countRows() {
    int sum = out.variableHolding("count", out.number(0));
    Cloner renamer = new Cloner(comp);
    for (int level = 0; level < innermost; level++) {
      int index = ast.loopControlIndex(controls.get(level));
      renamer.replace(index, out.variable("index", ast.type(index)));
      out.add(ast.newDo(NONE, NONE, renamer.copy(controls.get(level))));
    }
    out.assign(sum, out.operate(sum, Operator.ADD, renamer.copy(trips.last())));
    for (int level = 0; level < innermost; level++) {
      out.add(ast.newEndDo(NONE, NONE));
    }
    return sum;
  }

  @StdId
  int[] body() {
    return loops.get(innermost).before();
  }

  boolean hasIndex(@AstId int variable) {
    for (int control : controls.toArray()) {
      if (ast.loopControlIndex(control) == variable) {
        return true;
      }
    }
    return false;
  }

  /** Moves the nest to where the writer stands, to run some iterations; or writes it once more. */
  void run(@AstId int first, @AstId int last, Trip trip) {
    if (innermost == 0) {
      row(first, first, last, trip);
    } else if (isRectangular) {
      rectangle(first, last, trip);
    } else {
      walk(first, last, trip);
    }
    if (!isWritten) {
      for (NestedLoop loop : loops.subList(0, innermost)) {
        out.body.remove(loop.opening());
        out.body.remove(loop.closing());
      }
    }
    isWritten = true;
  }

  private void rectangle(@AstId int first, @AstId int last, Trip trip) {
    int next = out.variableHolding("next", first);
    out.add(ast.newDoWhile(NONE, NONE, out.operate(next, Operator.LE, last)));
    int start = startRow(next);
    int end =
        out.save(
            out.function(
                Intrinsic.MIN,
                out.plus(trips.last(), -1),
                out.operate(start, Operator.ADD, out.operate(last, Operator.SUB, next))));
    row(next, start, end, trip);
    out.assign(
        next, out.operate(next, Operator.ADD, out.plus(out.operate(end, Operator.SUB, start), 1)));
    out.add(ast.newEndDo(NONE, NONE));
    for (int level = 0; level < innermost; level++) {
      out.assign(
          ast.loopControlIndex(controls.get(level)),
          out.valueAt(controls.get(level), trips.get(level)));
    }
  }

  /** Sets the outer indices for an iteration, and gives the innermost loop's trip. */
  private @AstId int startRow(@AstId int iteration) {
    @AstId int[] place = placeOf(iteration);
    for (int level = 0; level < innermost; level++) {
      out.assign(
          ast.loopControlIndex(controls.get(level)),
          out.valueAt(controls.get(level), place[level]));
    }
    return out.save(place[innermost]);
  }

  /** Each loop's trip in an iteration of a rectangular nest. */
  private @AstId int[] placeOf(@AstId int iteration) {
    @AstId int[] place = new @AstId int[innermost + 1];
    int rest = iteration;
    for (int level = innermost; level >= 0; level--) {
      int divisor = out.function(Intrinsic.MAX, trips.get(level), out.number(1));
      place[level] = level == 0 ? rest : out.function(Intrinsic.MOD, rest, divisor);
      rest = out.operate(rest, Operator.DIV, divisor);
    }
    return place;
  }

  /** Rows differ in length, so the outer loops run through them all, and skip those of others. */
  private void walk(@AstId int first, @AstId int last, Trip trip) {
    int passed = out.variableHolding("passed", out.number(0));
    for (int level = 0; level < innermost; level++) {
      out.add(ast.newDo(NONE, NONE, controls.get(level)));
    }
    int length = out.save(trips.last());
    int start =
        out.save(
            out.function(Intrinsic.MAX, out.operate(first, Operator.SUB, passed), out.number(0)));
    int end =
        out.save(
            out.function(
                Intrinsic.MIN, out.operate(last, Operator.SUB, passed), out.plus(length, -1)));
    out.ifThen(
        out.operate(start, Operator.LE, end),
        () -> row(out.operate(passed, Operator.ADD, start), start, end, trip));
    out.assign(passed, out.operate(passed, Operator.ADD, length));
    for (int level = 0; level < innermost; level++) {
      out.add(ast.newEndDo(NONE, NONE));
    }
  }

  /** The statements between the loops run once for each row, or part of one. */
  private void row(@AstId int iteration, @AstId int start, @AstId int end, Trip trip) {
    for (NestedLoop outer : isWritten ? List.<NestedLoop>of() : loops.subList(0, innermost)) {
      out.move(outer.before());
      for (int stmt : outer.before()) {
        if (ast.is(comp.std.ast(stmt), AstKind.LOOP_HINT)) {
          out.body.remove(stmt);
        }
      }
    }
    NestedLoop loop = loops.get(innermost);
    int control = controls.last();
    int narrowed = out.narrowed(control, start, end);
    int index = ast.loopControlIndex(control);
    int from = out.save(ast.loopControlFirst(narrowed));
    int to = out.save(ast.loopControlLast(narrowed));
    out.move(
        loop.opening(),
        loop.with(comp, out.control(index, from, to, out.step(control))),
        isWritten);
    trip.write(
        out.operate(
            iteration,
            Operator.ADD,
            out.operate(out.operate(index, Operator.SUB, from), Operator.DIV, out.step(control))));
    out.move(loop.closing(), ast.newEndDo(NONE, NONE), isWritten);
    for (int level = innermost - 1; level >= 0 && !isWritten; level--) {
      out.move(loops.get(level).after());
    }
  }

  /** Each loop's first value, last value and step. */
  AstList limits() {
    AstList limits = new AstList();
    for (int control : controls.toArray()) {
      limits.addAll(
          new @AstId int[] {
            ast.loopControlFirst(control), ast.loopControlLast(control), out.step(control)
          });
    }
    return limits;
  }

  AstList indices() {
    AstList indices = new AstList();
    for (int control : controls.toArray()) {
      indices.add(ast.loopControlIndex(control));
    }
    return indices;
  }

  /** Their values in the iteration before the present one; before the first, they lie outside. */
  AstList previousIndices() {
    int iteration = out.number(0);
    for (int level = 0; level <= innermost; level++) {
      int control = controls.get(level);
      int trip =
          out.operate(
              out.operate(
                  ast.loopControlIndex(control), Operator.SUB, ast.loopControlFirst(control)),
              Operator.DIV,
              out.step(control));
      iteration =
          out.operate(out.operate(iteration, Operator.MUL, trips.get(level)), Operator.ADD, trip);
    }
    @AstId int[] place = placeOf(out.save(out.plus(iteration, -1)));
    place[0] =
        out.operate(
            place[0],
            Operator.ADD,
            out.function(Intrinsic.MIN, out.plus(iteration, -1), out.number(0)));
    AstList values = new AstList();
    for (int level = 0; level <= innermost; level++) {
      values.add(out.valueAt(controls.get(level), place[level]));
    }
    return values;
  }
}
