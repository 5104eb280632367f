package org.jflang.flang1.parallel.host;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.Clauses;
import org.jflang.flang1.analysis.DirectiveRegion;
import org.jflang.flang1.emit.RegionProcedures;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.ClosurePart;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.DirectiveTrait;
import org.jflang.flang1.tables.Directives;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Modifier;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Sym;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.runtime.OmpBinding;
import org.jflang.shared.runtime.OmpTaskOption;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Makes a procedure of each PARALLEL, TEAMS, TASK and TARGET, and calls the runtime in its place.
 * No REGION is left. This comes before expansion, so that a region's temporaries are its own.
 */
public final class Outline {
  private final RegionWriter out;
  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final Build build;

  public Outline(Compilation comp, Body body) {
    this.comp = comp;
    out = new RegionWriter(comp, body);
    ast = comp.ast;
    syms = comp.syms;
    build = comp.build;
  }

  public void run() {
    SymList innermostFirst = new SymList();
    for (DirectiveRegion region : DirectiveRegion.innermostFirst(comp, out.body)) {
      if (region.has(DirectiveTrait.GENERATES)) {
        out.before(region);
        int procedure = procedureOf(region);
        innermostFirst.add(procedure);
        switch (region.directive) {
          case PARALLEL -> parallel(region.clauses, procedure);
          case TEAMS -> teams(region, procedure);
          case TARGET -> target(region, procedure);
          default -> task(region.clauses, procedure);
        }
      }
      out.dissolve(region);
    }
    SymList procedures = new SymList();
    while (!innermostFirst.isEmpty()) {
      procedures.add(innermostFirst.removeLast());
    }
    syms.setRegions(out.body.procedure(), procedures.toArray());
  }

  /** It takes the region's statements, and the block that owns what was made inside. */
  private @SymId int procedureOf(DirectiveRegion region) {
    int position = comp.std.position(region.opening);
    int procedure =
        RegionProcedures.create(
            comp, Directives.spelling(region.directive), syms.owner(region.inside()), position);
    syms.setOwner(region.inside(), procedure);
    Body body = new Body(comp, procedure);
    body.append(ast.newEntry(NONE, NONE, procedure), position);
    for (int stmt : region.statements()) {
      out.body.remove(stmt);
      body.append(stmt);
    }
    body.append(ast.newEnd(NONE, NONE), position);
    return procedure;
  }

  private @AstId int closure(@SymId int procedure, ClosurePart part) {
    return RegionProcedures.closure(comp, procedure, part);
  }

  private void parallel(Clauses clauses, @SymId int procedure) {
    OmpBinding binding =
        switch (clauses.choiceOr(Clause.PROC_BIND, Modifier.NONE)) {
          case MASTER, PRIMARY -> OmpBinding.MASTER;
          case CLOSE -> OmpBinding.CLOSE;
          case SPREAD -> OmpBinding.SPREAD;
          default -> OmpBinding.DEFAULT;
        };
    out.call(
        RuntimeEntry.OMP_PARALLEL,
        closure(procedure, ClosurePart.CODE),
        closure(procedure, ClosurePart.DATA),
        clauses.valueOr(Clause.IF, build.logical(true)),
        clauses.valueOr(Clause.NUM_THREADS, build.zero),
        out.number(binding.code()));
  }

  /**
   * Teams that divide a loop, and start no threads of their own, are the only way to use the
   * processors.
   */
  private void teams(DirectiveRegion region, @SymId int procedure) {
    Clauses clauses = region.clauses;
    int most = clauses.valueOr(Clause.NUM_TEAMS, build.zero);
    int inherited =
        region.parent == null
            ? build.zero
            : region.parent.clauses.valueOr(Clause.THREAD_LIMIT, build.zero);
    boolean isWide =
        region.holds(Directive.DISTRIBUTE, Directive.LOOP) && !region.holds(Directive.PARALLEL);
    out.call(
        RuntimeEntry.OMP_TEAMS,
        closure(procedure, ClosurePart.CODE),
        closure(procedure, ClosurePart.DATA),
        clauses.valueOr(Clause.IF, build.logical(true)),
        clauses.operandOr(clauses.first(Clause.NUM_TEAMS), Modifier.LOWER_BOUND, build.zero),
        most,
        clauses.valueOr(Clause.THREAD_LIMIT, inherited),
        build.logical(isWide));
  }

  private void target(DirectiveRegion region, @SymId int procedure) {
    Clauses clauses = region.clauses;
    int limit =
        region.holds(Directive.TEAMS)
            ? build.zero
            : clauses.valueOr(Clause.THREAD_LIMIT, build.zero);
    if (clauses.has(Clause.NOWAIT)) {
      int task = newTask(procedure, out.number(OmpTaskOption.DEFERRED.code()), build.zero);
      out.call(RuntimeEntry.OMP_TASK_AS_TARGET, task, limit);
      start(task, clauses, procedure);
    } else {
      new Dependences(out, clauses).await();
      out.call(
          RuntimeEntry.OMP_TARGET,
          closure(procedure, ClosurePart.CODE),
          closure(procedure, ClosurePart.DATA),
          limit);
    }
  }

  /** A detached task's copy of its event must have the value before it moves into the task. */
  private void task(Clauses clauses, @SymId int procedure) {
    int options =
        out.operate(
            bit(clauses.valueOr(Clause.IF, build.logical(true)), OmpTaskOption.DEFERRED),
            Operator.ADD,
            bit(clauses.valueOr(Clause.FINAL, build.logical(false)), OmpTaskOption.FINAL));
    int priority = clauses.valueOr(Clause.PRIORITY, build.zero);
    int event = clauses.value(Clause.DETACH);
    if (event == NONE) {
      new Dependences(out, clauses)
          .pass(
              (pairs, count) ->
                  out.call(
                      RuntimeEntry.OMP_TASK,
                      closure(procedure, ClosurePart.CODE),
                      closure(procedure, ClosurePart.DATA),
                      closure(procedure, ClosurePart.BYTES),
                      options,
                      priority,
                      pairs,
                      count));
      return;
    }
    int task = newTask(procedure, out.plus(options, OmpTaskOption.DETACHED.code()), priority);
    out.assign(ast.privateCopyCopy(event), out.ask(out.count, RuntimeEntry.OMP_TASK_EVENT, task));
    out.assign(ast.privateCopyOriginal(event), ast.privateCopyCopy(event));
    start(task, clauses, procedure);
  }

  private @AstId int newTask(@SymId int procedure, @AstId int options, @AstId int priority) {
    return out.ask(
        comp.types.address,
        RuntimeEntry.OMP_TASK_NEW,
        closure(procedure, ClosurePart.CODE),
        closure(procedure, ClosurePart.BYTES),
        options,
        priority);
  }

  private void start(@AstId int task, Clauses clauses, @SymId int procedure) {
    new Dependences(out, clauses)
        .pass(
            (pairs, count) ->
                out.call(
                    RuntimeEntry.OMP_TASK_START,
                    task,
                    closure(procedure, ClosurePart.DATA),
                    closure(procedure, ClosurePart.BYTES),
                    pairs,
                    count));
  }

  private @AstId int bit(@AstId int condition, OmpTaskOption option) {
    return build.folded(
        build.intrinsic(
            out.count, NONE, Intrinsic.MERGE, out.number(option.code()), out.number(0), condition));
  }
}
