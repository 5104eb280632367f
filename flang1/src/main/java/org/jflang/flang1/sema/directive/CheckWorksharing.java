package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;
import org.jflang.shared.runtime.OmpLoopLayout;
import org.jflang.shared.runtime.OmpSchedule;
import org.jflang.shared.runtime.RuntimeEntry;

/** The constructs that divide work among threads or tasks. */
final class CheckWorksharing {
  interface Chunk {
    void run(@AstId int first, @AstId int last);
  }

  private final DirectiveContext context;
  private final CheckRegions regions;
  private final Syn syn;
  private final Ast ast;

  CheckWorksharing(DirectiveContext context, CheckRegions regions) {
    this.context = context;
    this.regions = regions;
    syn = context.syn;
    ast = context.ast;
  }

  private @AstId int nothing() {
    return ast.newContinue(NONE, NONE);
  }

  void loop(Scope scope, CheckClauses clauses, boolean waits) {
    boolean isOrdered =
        clauses.has("ordered") && syn.clauseArgumentsCount(clauses.all("ordered")[0]) == 0;
    int doacross = isOrdered ? 0 : clauses.constant(scope, "ordered");
    AssociatedLoops nest = new AssociatedLoops(context, scope, clauses, doacross);
    OmpSchedule schedule =
        clauses.keyword("schedule", List.of(OmpSchedule.values()), OmpSchedule.STATIC);
    int chunk = context.save(scope, chunkSize(scope, clauses));
    DataEnvironment data = new DataEnvironment(context, scope, scope.owner(), clauses);
    OpenMpConstruct construct = shared(clauses);
    if (doacross > 0) {
      nest.beginDoacross(construct);
    }
    int afterEach = isOrdered ? context.step(RuntimeEntry.OMP_ITERATION_END) : nothing();
    @AstId
    int[] how = {
      nest.total, context.number(schedule.code()), chunk, context.build.logical(isOrdered)
    };
    share(
        data, construct, how, (first, last) -> nest.run(data, data.scope, first, last, afterEach));
    if (doacross > 0) {
      context.call(RuntimeEntry.OMP_DOACROSS_END);
    }
    finish(scope, data, construct, waits);
  }

  private OpenMpConstruct shared(CheckClauses clauses) {
    OpenMpConstruct construct = new OpenMpConstruct(clauses.leaf);
    construct.isCancellable = ConstructContents.cancels(syn, clauses.directive);
    return construct;
  }

  private @AstId int chunkSize(Scope scope, CheckClauses clauses) {
    for (int clause : clauses.all("schedule")) {
      if (syn.clauseArgumentsCount(clause) == 2 && syn.isExpr(syn.clauseArgumentsAt(clause, 1))) {
        return context.exprs.scalarInteger(scope, syn.clauseArgumentsAt(clause, 1));
      }
      if (syn.clauseArgumentsCount(clause) > 1) {
        clauses.malformed(clause, "a kind, and perhaps a chunk size");
      }
    }
    return context.number(0);
  }

  /** Gives each thread one block of so many iterations. */
  void inBlocks(DataEnvironment data, @AstId int count, Chunk chunk) {
    @AstId
    int[] how = {
      count,
      context.number(OmpSchedule.STATIC.code()),
      context.number(0),
      context.build.logical(false)
    };
    share(data, new OpenMpConstruct(LeafDirective.DO), how, chunk);
  }

  /** Runs this thread's chunks. {@code how} holds the arguments that describe the loop. */
  private void share(
      DataEnvironment data, OpenMpConstruct construct, @AstId int[] how, Chunk chunk) {
    Scope scope = data.scope;
    if (data.readsWhatItWrites()) {
      context.barrier(scope);
    }
    int progress = context.comp.symbols.temporary("loop", context.count, scope.owner());
    context.syms.setForm(progress, ArrayForm.EXPLICIT);
    context.syms.setShape(
        progress,
        context.comp.shapes.ofConstantExtents(OmpLoopLayout.size(Long.BYTES) / Long.BYTES));
    int first = context.variable(scope, "first", context.count);
    int last = context.variable(scope, "last", context.count);
    RuntimeEntry begin =
        construct.isCancellable || context.isInCancellableRegion()
            ? RuntimeEntry.OMP_CANCELLABLE_LOOP_BEGIN
            : RuntimeEntry.OMP_LOOP_BEGIN;
    context.call(begin, context.build.ident(progress), how[0], how[1], how[2], how[3]);
    context.within(
        construct,
        () -> {
          context.add(ast.newDoWhile(NONE, NONE, NONE));
          int hasMore =
              context.test(
                  scope, RuntimeEntry.OMP_LOOP_NEXT, context.build.ident(progress), first, last);
          context.jumpIf(context.build.unary(Operator.LNOT, hasMore), construct.end(context.list));
          chunk.run(first, last);
          context.add(ast.newEndDo(NONE, NONE));
        });
  }

  private void finish(Scope scope, DataEnvironment data, OpenMpConstruct construct, boolean waits) {
    data.combineReductions(data.scope);
    data.close();
    if (construct.isCancellable && !context.isInCancellableRegion()) {
      // In a procedure that a region calls. This barrier ends the construct's cancellation.
      context.test(scope, RuntimeEntry.OMP_CANCELLABLE_BARRIER);
    } else if (waits || construct.isCancellable) {
      context.barrier(scope);
    }
  }

  /** SIMD and DISTRIBUTE: this thread runs every iteration. */
  void undividedLoop(Scope scope, CheckClauses clauses) {
    AssociatedLoops nest = new AssociatedLoops(context, scope, clauses, 0);
    DataEnvironment data = new DataEnvironment(context, scope, scope.owner(), clauses);
    int last = context.operate(nest.total, Operator.SUB, context.number(1));
    OpenMpConstruct construct = new OpenMpConstruct(clauses.leaf);
    context.within(construct, () -> nest.run(data, data.scope, context.number(0), last, nothing()));
    finish(scope, data, construct, false);
  }

  void taskloop(Scope scope, CheckClauses clauses) {
    AssociatedLoops nest = new AssociatedLoops(context, scope, clauses, 0);
    @AstId int[] options = regions.options(scope, clauses);
    int tasks =
        context.ask(
            scope,
            context.count,
            RuntimeEntry.OMP_TASK_COUNT,
            nest.total,
            clauses.integer(scope, "grainsize"),
            clauses.integer(scope, "num_tasks"));
    if (!clauses.has("nogroup")) {
      context.call(RuntimeEntry.OMP_TASKGROUP_BEGIN);
    }
    int task = context.variable(scope, "task", context.count);
    context.loop(
        task,
        context.number(1),
        tasks,
        () -> {
          int first =
              context.save(
                  scope,
                  iterationsOf(
                      context.operate(task, Operator.SUB, context.number(1)), tasks, nest.total));
          int last =
              context.save(
                  scope,
                  context.operate(
                      iterationsOf(task, tasks, nest.total), Operator.SUB, context.number(1)));
          regions.spawn(
              scope,
              clauses,
              options,
              (data, inner) -> nest.run(data, inner, first, last, nothing()));
        });
    if (!clauses.has("nogroup")) {
      context.call(RuntimeEntry.OMP_TASKGROUP_END);
    }
  }

  /** How many iterations the first so many tasks have. */
  private @AstId int iterationsOf(@AstId int some, @AstId int tasks, @AstId int total) {
    int evenly = context.operate(some, Operator.MUL, context.operate(total, Operator.DIV, tasks));
    return context.operate(
        evenly,
        Operator.ADD,
        context.intrinsic("min", some, context.intrinsic("mod", total, tasks)));
  }

  void sections(Scope scope, CheckClauses clauses, boolean waits) {
    List<SynList> sections = new ArrayList<>();
    for (int statement : syn.openmpBody(clauses.directive)) {
      boolean divides =
          syn.is(statement, SynKind.OPENMP) && syn.openmpName(statement).equals("section");
      if (divides || sections.isEmpty()) {
        sections.add(new SynList());
      }
      if (!divides) {
        sections.get(sections.size() - 1).add(statement);
      }
    }
    DataEnvironment data = new DataEnvironment(context, scope, scope.owner(), clauses);
    @AstId
    int[] how = {
      context.number(sections.size()),
      context.number(OmpSchedule.STATIC.code()),
      context.number(1),
      context.build.logical(false)
    };
    OpenMpConstruct construct = shared(clauses);
    share(
        data,
        construct,
        how,
        (first, last) -> {
          context.add(ast.newSelectCase(NONE, NONE, first));
          for (int i = 0; i < sections.size(); i++) {
            @SynId int[] statements = sections.get(i).toArray();
            context.add(ast.newCase(NONE, NONE, context.comp.astli.create(context.number(i))));
            new StructuredBlock(context, clauses)
                .check(() -> context.host.checkAll(data.scope, statements));
            if (i == sections.size() - 1) {
              data.storeLastValues();
            }
          }
          context.add(ast.newEndSelect(NONE, NONE));
        });
    finish(scope, data, construct, waits);
  }

  /** WORKSHARE too: all its units of work go to one thread. */
  void single(Scope scope, CheckClauses clauses, Consumer<Scope> inside, boolean waits) {
    int isChosen = context.test(scope, RuntimeEntry.OMP_SINGLE_BEGIN);
    context.ifThen(
        isChosen,
        () -> {
          DataEnvironment data = new DataEnvironment(context, scope, scope.owner(), clauses);
          context.within(new OpenMpConstruct(clauses.leaf), () -> inside.accept(data.scope));
          data.close();
          context.call(RuntimeEntry.OMP_SINGLE_END);
        });
    if (clauses.has("copyprivate") && context.isInCancellableRegion()) {
      // A broadcast cannot be cancelled, so all threads must be known to take part.
      context.barrier(scope);
    }
    for (int clause : clauses.all("copyprivate")) {
      for (int variable : clauses.variables(scope, clause)) {
        int source =
            context.ask(
                scope,
                context.types.address,
                RuntimeEntry.OMP_BROADCAST,
                regions.storageOf(variable),
                isChosen);
        context.add(
            ast.newCopyVariable(
                NONE,
                NONE,
                context.build.ident(variable),
                context.build.ident(variable),
                source,
                false));
      }
    }
    if (waits || clauses.has("copyprivate")) {
      context.barrier(scope);
    }
  }
}
