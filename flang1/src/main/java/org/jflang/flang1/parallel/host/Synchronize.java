package org.jflang.flang1.parallel.host;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jflang.flang1.analysis.Clauses;
import org.jflang.flang1.analysis.DirectiveRegion;
import org.jflang.flang1.analysis.MemoryOrders;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.flang1.tables.Modifier;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ilm.IlmMemoryOrder;
import org.jflang.shared.runtime.OmpCancelled;
import org.jflang.shared.runtime.RuntimeEntry;
import org.jflang.shared.source.Location;

/**
 * The constructs that order threads and tasks, cancellation, and the directives that stand alone.
 */
public final class Synchronize {
  private static final int LOCK_BYTES = 32;

  private final RegionWriter out;
  private final Compilation comp;
  private final Ast ast;

  /** The label at the end of each region to which something jumps. */
  private final Map<DirectiveRegion, @SymId Integer> ends = new HashMap<>();

  /** What follows a region through which a thread may be leaving an outer one. */
  private final Map<DirectiveRegion, List<Runnable>> onwards = new HashMap<>();

  public Synchronize(Compilation comp, Body body) {
    this.comp = comp;
    out = new RegionWriter(comp, body);
    ast = comp.ast;
  }

  public void run() {
    for (DirectiveRegion region : DirectiveRegion.innermostFirst(comp, out.body)) {
      if (region.directive == Directive.TASK) {
        // A task that is cancelled before it starts still runs, to end its private copies.
        out.atStart(region);
        leaveIf(isCancelled(OmpCancelled.TASKGROUP, comp.build.logical(false)), region, region);
      }
      if (ends.containsKey(region)) {
        out.atEnd(region);
        out.place(ends.get(region));
      }
      out.after(region);
      onwards.getOrDefault(region, List.of()).forEach(Runnable::run);
      out.before(region);
      lower(region);
    }
  }

  private void lower(DirectiveRegion region) {
    Clauses clauses = region.clauses;
    switch (region.directive) {
      case PARALLEL -> {
        if (region.isCancellable()) {
          // A thread that left early meets the others at whichever barrier they reach next.
          out.atEnd(region);
          out.test(RuntimeEntry.OMP_CANCELLABLE_BARRIER);
        }
      }
      case MASTER, MASKED -> {
        int thread = out.ask(out.count, RuntimeEntry.OMP_THREAD);
        out.add(
            ast.newIfThen(
                NONE,
                NONE,
                out.operate(thread, Operator.EQ, clauses.valueOr(Clause.FILTER, out.number(0)))));
        out.after(region);
        out.add(ast.newEndIf(NONE, NONE));
      }
      case CRITICAL ->
          bracket(
              region,
              RuntimeEntry.OMP_CRITICAL_BEGIN,
              RuntimeEntry.OMP_CRITICAL_END,
              lockOf(region));
      case ORDERED -> {
        if (clauses.has(Clause.SIMD)) {
          out.add(ast.newLoopHint(NONE, NONE, LoopAdvice.ORDERED, 0));
        }
        if (!clauses.has(Clause.SIMD) || clauses.has(Clause.THREADS)) {
          bracket(region, RuntimeEntry.OMP_ORDERED_BEGIN, RuntimeEntry.OMP_ORDERED_END);
        }
      }
      case TASKGROUP ->
          bracket(region, RuntimeEntry.OMP_TASKGROUP_BEGIN, RuntimeEntry.OMP_TASKGROUP_END);
      case TASKWAIT -> {
        new Dependences(out, clauses).await();
        if (!clauses.has(Clause.DEPEND)) {
          out.call(RuntimeEntry.OMP_TASKWAIT);
        }
      }
      case BARRIER -> barrier(region);
      case CANCEL, CANCELLATION_POINT -> cancel(region);
      case FLUSH -> {
        IlmMemoryOrder order = MemoryOrders.of(clauses, Modifier.SEQ_CST);
        out.add(ast.newAtomic(NONE, NONE, NONE, NONE, NONE, NONE, NONE, order, order));
      }
      case TASKYIELD -> out.call(RuntimeEntry.OMP_TASKYIELD);
      case DEPOBJ -> dependObject(clauses);
      // The host is the only device, so data is where it is needed.
      case TARGET_ENTER_DATA, TARGET_EXIT_DATA, TARGET_UPDATE ->
          new Dependences(out, clauses).await();
      case DISPATCH -> new Dependences(out, new Clauses(comp, clauses.all(Clause.DEPEND))).await();
      case INTEROP -> interop(clauses);
      case ERROR -> error(region);
      default -> {}
    }
  }

  private void bracket(
      DirectiveRegion region, RuntimeEntry begin, RuntimeEntry end, @AstId int... arguments) {
    out.atStart(region);
    out.call(begin, arguments);
    out.atEnd(region);
    out.call(end, arguments);
  }

  /** The lock is a COMMON block with the name that clang gives it, so C shares it. */
  private @AstId int lockOf(DirectiveRegion region) {
    Sym syms = comp.syms;
    String name =
        region.clauses.has(Clause.NAME) ? ast.namedText(region.clauses.value(Clause.NAME)) : "";
    int lock =
        comp.symbols.create(
            "critical(" + name + ")",
            SymKind.COMMON,
            out.body.procedure(),
            comp.std.position(region.opening));
    syms.set(lock, SymFlag.BIND_C);
    syms.setLinkName(lock, ".gomp_critical_user_" + name + ".var");
    syms.setBytes(lock, LOCK_BYTES);
    syms.setAlignment(lock, Long.BYTES);
    return out.storageOf(lock);
  }

  /** In a region that can be cancelled, each barrier is a way out. */
  private void barrier(DirectiveRegion barrier) {
    if (barrier.cancellableTeam() == null) {
      out.call(RuntimeEntry.OMP_BARRIER);
    } else {
      leaveIf(
          out.test(RuntimeEntry.OMP_CANCELLABLE_BARRIER),
          barrier.parent,
          barrier.cancellableTeam());
    }
  }

  private void cancel(DirectiveRegion region) {
    OmpCancelled kind =
        Arrays.stream(OmpCancelled.values())
            .filter(each -> region.clauses.has(Clause.valueOf(each.name())))
            .findFirst()
            .orElseThrow();
    Directive left =
        kind == OmpCancelled.TASKGROUP ? Directive.TASK : Directive.valueOf(kind.name());
    int activate =
        region.directive == Directive.CANCEL
            ? region.clauses.valueOr(Clause.IF, comp.build.logical(true))
            : comp.build.logical(false);
    leaveIf(
        isCancelled(kind, activate),
        region.parent,
        region.enclosing(around -> around.directive == left));
  }

  private @AstId int isCancelled(OmpCancelled kind, @AstId int activate) {
    return out.test(RuntimeEntry.OMP_CANCEL, out.number(kind.code()), activate);
  }

  /** Leaves the regions from an inner to an outer one, each by its end, so that it cleans up. */
  private void leaveIf(@AstId int condition, DirectiveRegion inner, DirectiveRegion outer) {
    if (!ends.containsKey(inner)) {
      ends.put(inner, out.newLabel());
    }
    @SymId int end = ends.get(inner);
    if (inner == outer) {
      out.jumpIf(condition, end);
      return;
    }
    int leaves =
        comp.build.ident(
            comp.symbols.temporary("leaves", comp.types.defaultLogical, inner.outside()));
    out.body.addBefore(inner.opening, ast.newAssign(NONE, NONE, leaves, comp.build.logical(false)));
    out.assign(leaves, condition);
    out.jumpIf(leaves, end);
    onwards
        .computeIfAbsent(inner, region -> new ArrayList<>())
        .add(() -> leaveIf(leaves, inner.parent, outer));
  }

  private void dependObject(Clauses clauses) {
    int object = clauses.value(Clause.OBJECT);
    if (clauses.has(Clause.DEPEND)) {
      new Dependences(out, clauses)
          .pass(
              (pairs, count) ->
                  out.assign(object, out.ask(out.count, RuntimeEntry.OMP_DEPOBJ_NEW, pairs)));
    } else if (clauses.has(Clause.DESTROY)) {
      out.call(RuntimeEntry.OMP_DEPOBJ_DESTROY, object);
      out.assign(object, out.number(0));
    } else {
      out.call(
          RuntimeEntry.OMP_DEPOBJ_UPDATE,
          object,
          out.number(
              Dependences.kindOf(clauses.choiceOr(Clause.NEW_DEPENDENCE, Modifier.OUT)).code()));
    }
  }

  /** The host has no foreign runtime, so every object is omp_interop_none. */
  private void interop(Clauses clauses) {
    new Dependences(out, clauses).await();
    for (int object : clauses.items(Clause.INIT, Clause.DESTROY)) {
      out.assign(object, out.number(0));
    }
  }

  private void error(DirectiveRegion region) {
    Clauses clauses = region.clauses;
    if (clauses.choiceOr(Clause.AT, Modifier.COMPILATION) != Modifier.EXECUTION) {
      return;
    }
    Build build = comp.build;
    int message = clauses.valueOr(Clause.MESSAGE, build.string("the directive is reached"));
    Location place = comp.files.locate(comp.std.position(region.opening));
    out.call(
        RuntimeEntry.OMP_ERROR,
        build.logical(clauses.choiceOr(Clause.SEVERITY, Modifier.FATAL) == Modifier.FATAL),
        message,
        build.intrinsic(comp.types.defaultInteger, NONE, Intrinsic.LEN, message, NONE),
        build.finish(
            ast.newConstantAddress(comp.types.address, NONE, comp.constants.string(place.file()))),
        out.number(place.line()));
  }
}
