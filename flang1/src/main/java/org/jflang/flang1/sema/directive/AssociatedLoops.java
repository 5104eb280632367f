package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Syn;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.runtime.RuntimeEntry;

/** The loops that a directive applies to, with their iterations numbered from 0. */
final class AssociatedLoops {
  private record Level(
      @SynId int loop, @AstId int first, @AstId int last, @AstId int step, @AstId int count) {}

  /** How many iterations there are. */
  final @AstId int total;

  private final DirectiveContext context;
  private final Syn syn;
  private final CheckClauses clauses;
  private final List<Level> levels = new ArrayList<>();
  private final int collapsed;

  /**
   * Evaluates the limits of {@code depth} loops, or of those that are collapsed if they are more.
   */
  AssociatedLoops(DirectiveContext context, Scope scope, CheckClauses clauses, int depth) {
    this.context = context;
    this.clauses = clauses;
    syn = context.syn;
    int wanted = Math.max(1, clauses.constant(scope, "collapse"));
    @SynId int[] statements = syn.openmpBody(clauses.directive);
    while (levels.size() < Math.max(depth, wanted)) {
      int loop = ConstructContents.onlyLoop(syn, statements);
      if (loop == NONE) {
        context.messages.needsLoops(context.position, Math.max(depth, wanted));
        break;
      }
      levels.add(level(scope, loop));
      statements = syn.doBody(loop);
    }
    collapsed = Math.min(wanted, levels.size());
    int product = context.number(1);
    for (Level level : levels.subList(0, collapsed)) {
      product = context.operate(product, Operator.MUL, level.count());
    }
    total = context.save(scope, product);
  }

  private Level level(Scope scope, @SynId int loop) {
    int first = limit(scope, syn.doFirst(loop));
    int last = limit(scope, syn.doLast(loop));
    int step = syn.doStep(loop) == NONE ? context.number(1) : limit(scope, syn.doStep(loop));
    int trips =
        context.operate(
            context.operate(context.operate(last, Operator.SUB, first), Operator.ADD, step),
            Operator.DIV,
            step);
    return new Level(
        loop,
        first,
        last,
        step,
        context.save(scope, context.intrinsic("max", trips, context.number(0))));
  }

  private @AstId int limit(Scope scope, @SynId int written) {
    for (Level outer : levels) {
      if (ConstructContents.names(syn, written, syn.nameText(syn.doVariable(outer.loop())))) {
        context.comp.messages.notImplemented(
            syn.position(written), "collapsed loops whose limits depend on an outer index");
      }
    }
    return context.save(
        scope, context.build.convert(context.exprs.scalarInteger(scope, written), context.count));
  }

  /** Starts ORDERED(n). */
  void beginDoacross(OpenMpConstruct construct) {
    AstList limits = new AstList();
    for (Level level : levels) {
      limits.addAll(new @AstId int[] {level.first(), level.last(), level.step()});
      construct.doacrossIndices.add(syn.doVariable(level.loop()));
    }
    context.call(
        RuntimeEntry.OMP_DOACROSS_BEGIN, context.array(limits), context.number(levels.size()));
  }

  /**
   * Runs some iterations, and stores the last values if they end the nest. The innermost loop stays
   * a plain DO, so that it can be vectorised.
   *
   * @param afterEach the last statement of each iteration
   */
  void run(
      DataEnvironment data, Scope scope, @AstId int first, @AstId int last, @AstId int afterEach) {
    @AstId int[] indices = new @AstId int[collapsed];
    for (int i = 0; i < collapsed; i++) {
      indices[i] = data.index(syn.doVariable(levels.get(i).loop()));
      if (!context.exprs.failed(indices[i])
          && !context.types.isInteger(context.ast.type(indices[i]))) {
        context.messages.needsLoops(context.position, collapsed);
      }
    }
    if (collapsed == 0) {
      return;
    }
    int next = context.variable(scope, "next", context.count);
    context.assign(next, first);
    if (collapsed == 1) {
      row(data, scope, indices, next, next, last, afterEach);
    } else {
      context.add(context.ast.newDoWhile(NONE, NONE, context.operate(next, Operator.LE, last)));
      int start = startRow(scope, indices, next);
      int end =
          context.save(
              scope,
              context.intrinsic(
                  "min",
                  plus(levels.get(collapsed - 1).count(), -1),
                  context.operate(start, Operator.ADD, context.operate(last, Operator.SUB, next))));
      row(data, scope, indices, next, start, end, afterEach);
      context.assign(
          next,
          context.operate(next, Operator.ADD, plus(context.operate(end, Operator.SUB, start), 1)));
      context.add(context.ast.newEndDo(NONE, NONE));
    }
    if (data.hasLastValues()) {
      int endsNest =
          context.build.binary(
              Operator.LAND,
              context.operate(plus(last, 1), Operator.EQ, total),
              context.operate(first, Operator.LE, last));
      context.ifThen(endsNest, () -> finish(data, indices));
    }
  }

  private @AstId int plus(@AstId int count, long more) {
    return context.operate(count, Operator.ADD, context.number(more));
  }

  private @AstId int valueAt(Level level, @AstId int trip) {
    return context.operate(
        level.first(), Operator.ADD, context.operate(trip, Operator.MUL, level.step()));
  }

  /** Sets the outer indices for an iteration, and gives the innermost loop's trip. */
  private @AstId int startRow(Scope scope, @AstId int[] indices, @AstId int iteration) {
    int rest = iteration;
    int innermost = NONE;
    for (int i = collapsed - 1; i >= 0; i--) {
      Level level = levels.get(i);
      int divisor = context.intrinsic("max", level.count(), context.number(1));
      int trip = i == 0 ? rest : context.save(scope, context.intrinsic("mod", rest, divisor));
      rest = context.operate(rest, Operator.DIV, divisor);
      if (i == collapsed - 1) {
        innermost = trip;
      } else {
        context.assign(indices[i], valueAt(level, trip));
      }
    }
    return innermost;
  }

  private void row(
      DataEnvironment data,
      Scope scope,
      @AstId int[] indices,
      @AstId int iteration,
      @AstId int start,
      @AstId int end,
      @AstId int afterEach) {
    Level level = levels.get(collapsed - 1);
    int index = indices[collapsed - 1];
    Build build = context.build;
    int type = context.ast.type(index);
    int from = context.save(scope, build.convert(valueAt(level, start), type));
    int control =
        context.ast.newLoopControl(
            NONE,
            NONE,
            index,
            from,
            build.convert(valueAt(level, end), type),
            build.folded(build.convert(level.step(), type)));
    context.add(context.ast.newDo(NONE, NONE, control));
    if (syn.openmpName(clauses.directive).endsWith("simd")
        && !clauses.has("safelen")
        && !clauses.has("if")) {
      context.add(context.ast.newLoopHint(NONE, NONE, LoopAdvice.INDEPENDENT, 0));
    }
    for (DataEnvironment.Linear linear : data.linear) {
      int number =
          context.operate(
              iteration,
              Operator.ADD,
              context.operate(
                  context.operate(index, Operator.SUB, from), Operator.DIV, level.step()));
      context.assign(
          linear.copy(),
          context.operate(
              linear.start(), Operator.ADD, context.operate(number, Operator.MUL, linear.step())));
    }
    SymList fixed = new SymList();
    for (int each : indices) {
      fixed.add(context.comp.symbols.whole(each));
    }
    new StructuredBlock(context, clauses)
        .check(
            () ->
                context.exprs.definability.whileIndexing(
                    fixed.toArray(), () -> context.host.loopBody(scope, level.loop(), afterEach)));
    if (context.comp.std.label(context.list.body().last()) != NONE) {
      context.messages.leavesConstruct(syn.position(level.loop()), clauses.leaf.title());
    }
    context.add(context.ast.newEndDo(NONE, NONE));
  }

  private void finish(DataEnvironment data, @AstId int[] indices) {
    for (int i = 0; i < collapsed - 1; i++) {
      context.assign(indices[i], valueAt(levels.get(i), levels.get(i).count()));
    }
    data.storeLastValues();
  }
}
