package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.ClosurePart;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Syn;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.runtime.OmpBinding;
import org.jflang.shared.runtime.OmpCancelled;
import org.jflang.shared.runtime.OmpDependence;
import org.jflang.shared.runtime.OmpTaskOption;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Parallel regions and tasks, which become procedures; and TARGET and TEAMS, which stay in place.
 */
final class CheckRegions {
  private final DirectiveContext context;
  private final Compilation comp;
  private final Syn syn;
  private final Ast ast;
  private final Sym syms;
  private final Build build;

  CheckRegions(DirectiveContext context) {
    this.context = context;
    comp = context.comp;
    syn = comp.syn;
    ast = comp.ast;
    syms = comp.syms;
    build = comp.build;
  }

  /** Makes a procedure of the statements that {@code inside} adds. */
  @SymId
  int outline(Scope scope, CheckClauses clauses, Consumer<OpenMpConstruct> inside) {
    OpenMpConstruct construct = new OpenMpConstruct(clauses.leaf);
    String name =
        clauses.leaf.name().toLowerCase(Locale.ROOT)
            + "$"
            + comp.files.locate(context.position).line();
    int region = comp.symbols.create(name, SymKind.PROCEDURE, scope.owner(), context.position);
    syms.set(region, SymFact.REGION);
    syms.set(region, SymFlag.SUBROUTINE);
    syms.set(region, SymFlag.EXPLICIT_INTERFACE);
    syms.set(region, SymFlag.RECURSIVE);
    SymList regions = new SymList();
    regions.addAll(syms.regions(scope.procedure()));
    regions.add(region);
    syms.setRegions(scope.procedure(), regions.toArray());
    construct.region = region;
    construct.isCancellable = ConstructContents.cancels(syn, clauses.directive);
    context.list.inProcedure(region, context.position, () -> inside.accept(construct));
    return region;
  }

  private @AstId int closure(@SymId int region, ClosurePart part) {
    return build.finish(
        ast.newClosure(
            part == ClosurePart.BYTES ? comp.types.index : comp.types.address, NONE, region, part));
  }

  void parallel(Scope scope, CheckClauses clauses, Consumer<Scope> inside) {
    int isParallel = clauses.condition(scope, "if", true);
    int threads = clauses.integer(scope, "num_threads");
    OmpBinding binding =
        clauses.keyword(
            "proc_bind",
            List.of(OmpBinding.MASTER, OmpBinding.CLOSE, OmpBinding.SPREAD),
            OmpBinding.DEFAULT);
    AstList copies = copiesIn(scope, clauses);
    int region =
        outline(
            scope,
            clauses,
            construct -> {
              for (int copy : copies.toArray()) {
                context.add(copy);
              }
              DataEnvironment data = new DataEnvironment(context, scope, construct.region, clauses);
              if (!copies.isEmpty()) {
                context.call(RuntimeEntry.OMP_BARRIER);
              }
              context.within(construct, () -> inside.accept(data.scope));
              if (construct.isCancellable) {
                // A thread that left early meets the others at whichever barrier they reach next.
                context.test(data.scope, RuntimeEntry.OMP_CANCELLABLE_BARRIER);
              }
              data.combineReductions(data.scope);
              data.close();
            });
    fork(region, isParallel, threads, binding);
  }

  void fork(@SymId int region, @AstId int isParallel, @AstId int threads, OmpBinding binding) {
    context.call(
        RuntimeEntry.OMP_PARALLEL,
        closure(region, ClosurePart.CODE),
        closure(region, ClosurePart.DATA),
        isParallel,
        threads,
        context.number(binding.code()));
  }

  /**
   * Notes where this thread's COPYIN variables are, and gives the statements that copy from there.
   */
  private AstList copiesIn(Scope scope, CheckClauses clauses) {
    AstList copies = new AstList();
    for (int clause : clauses.all("copyin")) {
      for (int variable : clauses.variables(scope, clause)) {
        if (!DataEnvironment.isThreadprivate(syms, variable)) {
          context.messages.notThreadprivate(syn.position(clause), syms.name(variable));
        }
        int master = context.save(scope, storageOf(variable));
        copies.add(
            ast.newCopyVariable(
                NONE, NONE, build.ident(variable), build.ident(variable), master, false));
      }
    }
    return copies;
  }

  @AstId
  int storageOf(@SymId int variable) {
    return build.finish(ast.newAddressOf(comp.types.address, NONE, variable));
  }

  void task(Scope scope, CheckClauses clauses, Consumer<Scope> inside) {
    spawn(scope, clauses, options(scope, clauses), (data, inner) -> inside.accept(inner));
  }

  /** A task's OmpTaskOption bits and its priority. */
  @AstId
  int[] options(Scope scope, CheckClauses clauses) {
    int deferred = bit(clauses.condition(scope, "if", true), OmpTaskOption.DEFERRED);
    int isFinal = bit(clauses.condition(scope, "final", false), OmpTaskOption.FINAL);
    return new @AstId int[] {
      context.save(scope, context.operate(deferred, Operator.ADD, isFinal)),
      context.save(scope, clauses.integer(scope, "priority"))
    };
  }

  private @AstId int bit(@AstId int condition, OmpTaskOption option) {
    return context.intrinsic("merge", context.number(option.code()), context.number(0), condition);
  }

  /** Its private variables are set up here, and move into the task with its other captures. */
  void spawn(
      Scope scope,
      CheckClauses clauses,
      @AstId int[] options,
      BiConsumer<DataEnvironment, Scope> inside) {
    AstList dependences = dependences(scope, clauses);
    DataEnvironment data = new DataEnvironment(context, scope, scope.owner(), clauses);
    syms.set(data.scope.owner(), SymFact.HANDED_OVER);
    int region =
        outline(
            data.scope,
            clauses,
            construct -> {
              context.add(ast.newAdopt(NONE, NONE, data.scope.owner()));
              Scope inner =
                  data.scope.child(
                      comp.symbols.create("", SymKind.BLOCK, construct.region, context.position));
              context.within(
                  construct,
                  () -> {
                    leaveIfCancelled(inner, construct);
                    inside.accept(data, inner);
                  });
              data.combineReductions(inner);
            });
    context.call(
        RuntimeEntry.OMP_TASK,
        closure(region, ClosurePart.CODE),
        closure(region, ClosurePart.DATA),
        closure(region, ClosurePart.BYTES),
        options[0],
        options[1],
        context.array(dependences),
        context.number(dependences.size() / 2));
    data.close();
  }

  /** A task that is cancelled before it starts still runs, to end its private copies. */
  private void leaveIfCancelled(Scope scope, OpenMpConstruct task) {
    int taskgroup = context.number(OmpCancelled.TASKGROUP.code());
    context.jumpIf(
        context.test(scope, RuntimeEntry.OMP_CANCEL, taskgroup, build.logical(false)),
        task.end(context.list));
  }

  /** An address and a kind for each item of the DEPEND clauses. */
  private AstList dependences(Scope scope, CheckClauses clauses) {
    AstList pairs = new AstList();
    for (int clause : clauses.all("depend")) {
      int written = syn.clauseModifiersCount(clause) == 1 ? syn.clauseModifiersAt(clause, 0) : NONE;
      OmpDependence kind =
          clauses.word(written).equals("inout")
              ? OmpDependence.OUT
              : clauses.choice(clause, written, List.of(OmpDependence.values()));
      for (int item : syn.clauseArguments(clause)) {
        int object = syn.isExpr(item) ? context.exprs.entity(scope, item) : NONE;
        if (kind != null && comp.symbols.isVariable(object)) {
          pairs.add(build.unary(Operator.LOC, object));
          pairs.add(context.number(kind.code()));
        } else if (kind != null && !context.exprs.failed(object)) {
          clauses.malformed(clause, "variables, array elements or sections");
        }
      }
    }
    return pairs;
  }

  void awaitDependences(Scope scope, CheckClauses clauses) {
    AstList dependences = dependences(scope, clauses);
    if (!dependences.isEmpty()) {
      context.call(
          RuntimeEntry.OMP_AWAIT,
          context.array(dependences),
          context.number(dependences.size() / 2));
    }
  }

  /** The host is the only device, so data is where it is needed; and a league has one team. */
  void onHost(Scope scope, CheckClauses clauses, Consumer<Scope> inside) {
    clauses.condition(scope, "if", true);
    for (String hint : List.of("device", "num_teams", "thread_limit")) {
      clauses.integer(scope, hint);
    }
    awaitDependences(scope, clauses);
    DataEnvironment data = new DataEnvironment(context, scope, scope.owner(), clauses);
    inside.accept(data.scope);
    data.combineReductions(data.scope);
    data.close();
  }
}
