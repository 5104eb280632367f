package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Syn;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.runtime.OmpCancelled;
import org.jflang.shared.runtime.RuntimeEntry;

/** The constructs that order threads and tasks, and cancellation. */
final class CheckSynchronization {
  private static final int LOCK_BYTES = 32;

  private final DirectiveContext context;
  private final CheckRegions regions;
  private final Syn syn;

  CheckSynchronization(DirectiveContext context, CheckRegions regions) {
    this.context = context;
    this.regions = regions;
    syn = context.syn;
  }

  void masked(Scope scope, CheckClauses clauses, Consumer<Scope> inside) {
    int thread = context.ask(scope, context.count, RuntimeEntry.OMP_THREAD);
    context.ifThen(
        context.operate(thread, Operator.EQ, clauses.integer(scope, "filter")),
        () -> inside.accept(scope));
  }

  /** The lock is a COMMON block with the name that clang gives it, so C shares it. */
  void critical(Scope scope, CheckClauses clauses, Consumer<Scope> inside) {
    Sym syms = context.syms;
    String name =
        syn.openmpArgumentsCount(clauses.directive) == 0
            ? ""
            : syn.nameText(syn.openmpArgumentsAt(clauses.directive, 0));
    int lock =
        context.comp.symbols.create(
            "critical(" + name + ")", SymKind.COMMON, scope.procedure(), context.position);
    syms.set(lock, SymFlag.BIND_C);
    syms.setLinkName(lock, ".gomp_critical_user_" + name + ".var");
    syms.setBytes(lock, LOCK_BYTES);
    syms.setAlignment(lock, Long.BYTES);
    clauses.integer(scope, "hint");
    context.call(RuntimeEntry.OMP_CRITICAL_BEGIN, regions.storageOf(lock));
    inside.accept(scope);
    context.call(RuntimeEntry.OMP_CRITICAL_END, regions.storageOf(lock));
  }

  void ordered(Scope scope, CheckClauses clauses, Consumer<Scope> inside) {
    if (clauses.has("depend")) {
      for (int clause : clauses.all("depend")) {
        doacross(scope, clauses, clause);
      }
    } else if (clauses.has("simd") && !clauses.has("threads")) {
      context.add(context.ast.newLoopHint(NONE, NONE, LoopAdvice.ORDERED, 0));
      inside.accept(scope);
    } else {
      context.call(RuntimeEntry.OMP_ORDERED_BEGIN);
      inside.accept(scope);
      context.call(RuntimeEntry.OMP_ORDERED_END);
    }
  }

  private void doacross(Scope scope, CheckClauses clauses, @SynId int clause) {
    OpenMpConstruct loop = context.enclosing(LeafDirective.DO);
    if (loop == null || loop.doacrossIndices.isEmpty()) {
      context.messages.directiveMisplaced(
          context.position, "ORDERED DEPEND", "inside a loop with ORDERED(n)");
      return;
    }
    @SynId int[] given = syn.clauseArguments(clause);
    boolean isSource =
        syn.clauseModifiersCount(clause) == 0
            && given.length == 1
            && clauses.word(given[0]).equals("source");
    boolean isSink =
        syn.clauseModifiersCount(clause) == 1
            && clauses.word(syn.clauseModifiersAt(clause, 0)).equals("sink")
            && given.length == loop.doacrossIndices.size();
    if (!isSource && !isSink) {
      clauses.malformed(clause, "SOURCE, or SINK: and a value for each ordered loop");
      return;
    }
    AstList indices = new AstList();
    for (int index : isSource ? loop.doacrossIndices.toArray() : given) {
      indices.add(context.exprs.scalarInteger(scope, index));
    }
    context.call(
        isSource ? RuntimeEntry.OMP_DOACROSS_POST : RuntimeEntry.OMP_DOACROSS_WAIT,
        context.array(indices));
  }

  void taskgroup(Scope scope, Consumer<Scope> inside) {
    context.call(RuntimeEntry.OMP_TASKGROUP_BEGIN);
    inside.accept(scope);
    context.call(RuntimeEntry.OMP_TASKGROUP_END);
  }

  void taskwait(Scope scope, CheckClauses clauses) {
    if (clauses.has("depend")) {
      regions.awaitDependences(scope, clauses);
    } else {
      context.call(RuntimeEntry.OMP_TASKWAIT);
    }
  }

  void cancel(Scope scope, CheckClauses clauses) {
    List<OmpCancelled> named =
        Arrays.stream(OmpCancelled.values())
            .filter(kind -> clauses.has(kind.name().toLowerCase(Locale.ROOT)))
            .toList();
    OpenMpConstruct construct = context.open.peek();
    OmpCancelled innermost =
        construct == null
            ? null
            : switch (construct.leaf) {
              case PARALLEL -> OmpCancelled.PARALLEL;
              case DO -> OmpCancelled.DO;
              case SECTIONS -> OmpCancelled.SECTIONS;
              case TASK, TASKLOOP -> OmpCancelled.TASKGROUP;
              default -> null;
            };
    if (named.size() != 1 || named.get(0) != innermost) {
      context.messages.directiveMisplaced(
          context.position,
          clauses.leaf.title(),
          "directly inside the one construct that it names");
      return;
    }
    int activate =
        clauses.leaf == LeafDirective.CANCEL
            ? clauses.condition(scope, "if", true)
            : context.build.logical(false);
    context.jumpIf(
        context.test(scope, RuntimeEntry.OMP_CANCEL, context.number(innermost.code()), activate),
        construct.end(context.list));
  }
}
