package org.jflang.flang1.parallel.host;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.DirectiveRegion;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Modifier;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.runtime.OmpOfferLayout;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Reductions in which tasks take part. The construct that scopes one offers the runtime a total,
 * under the address of its variable. A task asks for that total when it is made, wherever that is,
 * and adds its copy to it when it ends.
 */
final class TaskReductions {
  private final RegionWriter out;
  private final Ast ast;
  private final Combining combining;

  TaskReductions(RegionWriter out) {
    this.out = out;
    ast = out.ast;
    combining = new Combining(out);
  }

  /** TASK_REDUCTION: the totals join the originals after the group's end. */
  void taskgroup(DirectiveRegion region) {
    for (int reduced : region.clauses.items(Clause.TASK_REDUCTION)) {
      scope(
          reduced, ast.reducedOriginal(reduced), () -> out.before(region), () -> out.after(region));
    }
  }

  /** REDUCTION with TASK: each thread's totals join its copies. */
  void modified(DirectiveRegion region) {
    for (int reduced : region.clauses.items(Clause.REDUCTION, Modifier.TASK)) {
      scope(reduced, ast.reducedCopy(reduced), () -> out.atStart(region), () -> out.atEnd(region));
    }
  }

  private void scope(@AstId int reduced, @AstId int variable, Runnable toStart, Runnable toEnd) {
    toStart.run();
    int block = out.newBlock();
    int total = combining.like(block, variable);
    out.open(block);
    combining.initialize(reduced, total);
    int offer = offer(variable, total);
    toEnd.run();
    out.call(RuntimeEntry.OMP_REDUCTION_WITHDRAW, offer);
    combining.combine(reduced, variable, total);
    out.close();
  }

  private @AstId int offer(@AstId int variable, @AstId int total) {
    int offer = out.record("offer", OmpOfferLayout.size(Long.BYTES));
    out.call(RuntimeEntry.OMP_REDUCTION_OFFER, offer, variable, sizeOf(variable), total);
    return offer;
  }

  private @AstId int sizeOf(@AstId int variable) {
    return ast.shape(variable) == NONE ? out.number(1) : out.inquire(Intrinsic.SIZE, variable, 0);
  }

  /** IN_REDUCTION. The tasks that this one makes know the total by the address of its copy. */
  void participant(DirectiveRegion task) {
    boolean mayMakeTasks = task.holds(Directive.TASK, Directive.TARGET);
    for (int stmt : task.statements()) {
      mayMakeTasks |= ast.has(out.std.ast(stmt), AstFlag.CALLS);
    }
    for (int reduced : task.clauses.items(Clause.IN_REDUCTION)) {
      int original = ast.reducedOriginal(reduced);
      int copy = ast.reducedCopy(reduced);
      out.before(task);
      int address =
          out.ask(out.types.index, RuntimeEntry.OMP_REDUCTION_FIND, original, sizeOf(original));
      out.atStart(task);
      int offer = mayMakeTasks ? offer(copy, out.build.convert(address, out.types.address)) : NONE;
      out.atEnd(task);
      if (offer != NONE) {
        out.call(RuntimeEntry.OMP_REDUCTION_WITHDRAW, offer);
      }
      int block = out.newBlock();
      int total = combining.like(block, copy);
      out.syms.set(ast.identSym(total), SymFlag.CRAY_POINTEE);
      out.syms.setContainer(ast.identSym(total), ast.identSym(address));
      out.open(block);
      out.call(RuntimeEntry.OMP_REDUCTION_BEGIN);
      combining.combine(reduced, total, copy);
      out.call(RuntimeEntry.OMP_REDUCTION_END);
      out.close();
    }
  }
}
