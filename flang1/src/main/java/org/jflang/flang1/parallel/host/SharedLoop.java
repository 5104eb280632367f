package org.jflang.flang1.parallel.host;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.Clauses;
import org.jflang.flang1.analysis.DirectiveRegion;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.flang1.tables.Modifier;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.runtime.OmpSchedule;
import org.jflang.shared.runtime.RuntimeEntry;

/** The loops of one directive, which its dividing leaf shares among teams, threads or tasks. */
final class SharedLoop {
  private final RegionWriter out;
  private final Compilation comp;
  private final Ast ast;
  private final DirectiveRegion region;
  private final Clauses clauses;

  /** The directive's SIMD leaf, or null. */
  private final DirectiveRegion simd;

  private final CollapsedLoops loops;
  private final LastPrivates values;

  /** Null unless the directive has ORDERED(n). */
  private final CollapsedLoops ordered;

  SharedLoop(RegionWriter out, DirectiveRegion region) {
    this.out = out;
    this.region = region;
    comp = out.comp;
    ast = comp.ast;
    clauses = region.clauses;
    simd = region.directive == Directive.SIMD ? region : region.innerLeaf();
    if (region.innerLeaf() != null) {
      out.dissolve(simd);
    }
    out.before(region);
    int depth = clauses.constantOr(Clause.ORDERED, 0);
    ordered = depth == 0 ? null : new CollapsedLoops(out, region.statements(), depth);
    loops = new CollapsedLoops(out, region.statements(), clauses.constantOr(Clause.COLLAPSE, 1));
    values = new LastPrivates(out, region);
  }

  void divide() {
    Modifier binding = clauses.choiceOr(Clause.BIND, Modifier.THREAD);
    boolean isScan = clauses.items(Clause.REDUCTION, Modifier.INSCAN).length > 0;
    if (region.directive == Directive.TASKLOOP) {
      amongTasks();
      return;
    }
    out.atEnd(region);
    if (region.directive == Directive.DO || binding == Modifier.PARALLEL) {
      if (values.readsWhatItWrites()) {
        out.barrier();
      }
      if (isScan) {
        new ScannedLoop(out, region, loops, values).amongThreads();
      } else {
        amongThreads();
      }
      values.finish(true);
      new TeamSchedule(out, region).end();
      return;
    }
    if (region.directive == Directive.DISTRIBUTE || binding == Modifier.TEAMS) {
      amongTeams(clauses, this::run);
    } else if (isScan) {
      new ScannedLoop(out, region, loops, values).alone();
    } else if (values.hasLinear()) {
      run(out.number(0), out.plus(loops.total, -1));
    } else {
      undivided();
    }
    values.finish(false);
  }

  private boolean hasOrderedBlocks() {
    return clauses.has(Clause.ORDERED) && ordered == null;
  }

  private void run(@AstId int first, @AstId int last) {
    loops.run(
        first,
        last,
        iteration -> {
          if (isIndependent()) {
            out.add(ast.newLoopHint(NONE, NONE, LoopAdvice.INDEPENDENT, 0));
          }
          values.startIteration(loops, iteration);
          out.move(loops.body());
          values.watch(loops.body());
          if (hasOrderedBlocks()) {
            out.call(RuntimeEntry.OMP_ITERATION_END);
          }
        });
    values.endChunk(first, last, loops.total);
  }

  /** Whether any number of trips may run side by side. */
  private boolean isIndependent() {
    return simd != null
        && !simd.clauses.has(Clause.SAFELEN)
        && comp.constants.is(simd.clauses.valueOr(Clause.IF, comp.build.logical(true)), true);
  }

  /** The nest stays as it is written. */
  private void undivided() {
    if (isIndependent()) {
      int opening =
          NestedLoop.in(comp, region.statements(), clauses.constantOr(Clause.COLLAPSE, 1))
              .get(clauses.constantOr(Clause.COLLAPSE, 1) - 1)
              .opening();
      out.body.addAfter(opening, ast.newLoopHint(NONE, NONE, LoopAdvice.INDEPENDENT, 0));
    }
    values.watch(loops.body());
    values.endChunk(out.number(0), out.plus(loops.total, -1), loops.total);
  }

  private void amongThreads() {
    DirectiveRegion parallel = region.isJoined() ? region.parent : null;
    if (parallel != null
        && parallel.isJoined()
        && parallel.parent.directive == Directive.DISTRIBUTE) {
      amongTeams(
          parallel.parent.clauses,
          (from, to) ->
              schedule(
                  out.save(out.plus(out.operate(to, Operator.SUB, from), 1)),
                  (first, last) ->
                      run(
                          out.save(out.operate(first, Operator.ADD, from)),
                          out.save(out.operate(last, Operator.ADD, from)))));
    } else if (ordered == null) {
      schedule(loops.total, this::run);
    } else {
      out.call(
          RuntimeEntry.OMP_DOACROSS_BEGIN,
          out.array(ordered.limits()),
          out.number(ordered.indices().size()));
      schedule(loops.total, this::run);
      out.call(RuntimeEntry.OMP_DOACROSS_END);
      region
          .descendants()
          .filter(
              inner ->
                  inner.clauses.has(Clause.DOACROSS)
                      && inner.enclosing(around -> around.directive == Directive.DO) == region)
          .forEach(this::doacross);
      out.atEnd(region);
    }
  }

  private void schedule(@AstId int total, Chunk chunk) {
    new TeamSchedule(out, region)
        .share(
            total,
            OmpSchedule.valueOf(clauses.choiceOr(Clause.SCHEDULE, Modifier.STATIC).name()),
            clauses.valueOr(Clause.SCHEDULE, out.number(0)),
            hasOrderedBlocks(),
            chunk);
  }

  private void doacross(DirectiveRegion directive) {
    out.before(directive);
    for (int clause : directive.clauses.all(Clause.DOACROSS)) {
      AstList waited = new AstList();
      waited.addAll(directive.clauses.itemsOf(clause));
      if (directive.clauses.modifies(clause, Modifier.SOURCE)) {
        out.call(RuntimeEntry.OMP_DOACROSS_POST, out.array(ordered.indices()));
      } else {
        out.call(
            RuntimeEntry.OMP_DOACROSS_WAIT,
            out.array(ast.is(waited.last(), AstKind.NAMED) ? ordered.previousIndices() : waited));
      }
    }
    out.dissolve(directive);
  }

  /** Each team gets one block, or the chunks of DIST_SCHEDULE in turn. */
  private void amongTeams(Clauses distribute, Chunk chunk) {
    int team = out.ask(out.count, RuntimeEntry.OMP_TEAM);
    int teams = out.ask(out.count, RuntimeEntry.OMP_TEAM_COUNT);
    int size = distribute.value(Clause.DIST_SCHEDULE);
    if (size == NONE) {
      out.part(team, teams, loops.total, chunk);
      return;
    }
    int first = out.variable("first", out.count);
    out.loop(
        out.control(
            first,
            out.operate(team, Operator.MUL, size),
            out.plus(loops.total, -1),
            out.operate(teams, Operator.MUL, size)),
        () -> chunk.run(first, lastOfChunk(first, size)));
  }

  private @AstId int lastOfChunk(@AstId int first, @AstId int size) {
    return out.save(
        out.plus(
            out.function(Intrinsic.MIN, out.operate(first, Operator.ADD, size), loops.total), -1));
  }

  /** A reduction becomes that of the taskgroup, in which the tasks take part. */
  private void amongTasks() {
    int grainsize = clauses.valueOr(Clause.GRAINSIZE, out.number(0));
    boolean isStrict = clauses.items(Clause.GRAINSIZE, Modifier.STRICT).length > 0;
    int tasks =
        isStrict
            ? out.save(
                out.operate(
                    out.plus(out.operate(loops.total, Operator.ADD, grainsize), -1),
                    Operator.DIV,
                    grainsize))
            : out.ask(
                out.count,
                RuntimeEntry.OMP_TASK_COUNT,
                loops.total,
                grainsize,
                clauses.valueOr(Clause.NUM_TASKS, out.number(0)));
    AstList ofTask = new AstList();
    for (int clause : clauses.nodes()) {
      ofTask.add(
          ast.clauseKind(clause) == Clause.REDUCTION
              ? Clauses.clause(comp, Clause.IN_REDUCTION, clauses.itemsOf(clause))
              : clause);
    }
    boolean isGrouped = !clauses.has(Clause.NOGROUP);
    if (isGrouped) {
      int reductions = Clauses.clause(comp, Clause.TASK_REDUCTION, clauses.items(Clause.REDUCTION));
      out.add(
          ast.newRegion(
              NONE,
              NONE,
              Directive.TASKGROUP,
              comp.astli.create(reductions),
              true,
              false,
              NONE,
              region.outside()));
    }
    int task = out.variable("task", out.count);
    out.add(ast.newDo(NONE, NONE, out.control(task, out.number(0), out.plus(tasks, -1), NONE)));
    Chunk inTask =
        (first, last) -> {
          out.atEnd(region);
          run(first, last);
        };
    if (isStrict) {
      int first = out.save(out.operate(task, Operator.MUL, grainsize));
      inTask.run(first, lastOfChunk(first, grainsize));
    } else {
      out.part(task, tasks, loops.total, inTask);
    }
    comp.std.setAst(
        region.opening,
        ast.newRegion(
            NONE,
            NONE,
            Directive.TASK,
            Clauses.listOf(comp, ofTask.toArray()),
            true,
            false,
            region.copies(),
            region.inside()));
    out.after(region);
    out.add(ast.newEndDo(NONE, NONE));
    if (isGrouped) {
      out.add(ast.newEndRegion(NONE, NONE));
    }
  }
}
