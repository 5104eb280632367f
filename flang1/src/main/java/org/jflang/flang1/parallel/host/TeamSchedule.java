package org.jflang.flang1.parallel.host;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.DirectiveRegion;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.runtime.OmpLoopLayout;
import org.jflang.shared.runtime.OmpSchedule;
import org.jflang.shared.runtime.RuntimeEntry;

/** Gets chunks of a worksharing construct from the runtime, and ends the construct. */
final class TeamSchedule {
  private final RegionWriter out;
  private final DirectiveRegion region;

  TeamSchedule(RegionWriter out, DirectiveRegion region) {
    this.out = out;
    this.region = region;
  }

  /** Runs this thread's chunks; the size is 0 for the schedule's default. */
  void share(
      @AstId int total, OmpSchedule schedule, @AstId int size, boolean isOrdered, Chunk chunk) {
    int progress = out.record("loop", OmpLoopLayout.size(Long.BYTES));
    int first = out.variable("first", out.count);
    int last = out.variable("last", out.count);
    out.call(
        region.isCancellable() || region.cancellableTeam() != null
            ? RuntimeEntry.OMP_CANCELLABLE_LOOP_BEGIN
            : RuntimeEntry.OMP_LOOP_BEGIN,
        progress,
        total,
        out.number(schedule.code()),
        size,
        out.build.logical(isOrdered));
    int done = out.newLabel();
    // A loop that runs once would still cost registers around the calls inside it.
    boolean hasOneChunk =
        schedule == OmpSchedule.STATIC && !isOrdered && out.comp.constants.is(size, 0);
    if (!hasOneChunk) {
      out.add(out.ast.newDoWhile(NONE, NONE, NONE));
    }
    out.jumpIf(
        out.build.unary(Operator.LNOT, out.test(RuntimeEntry.OMP_LOOP_NEXT, progress, first, last)),
        done);
    chunk.run(first, last);
    if (!hasOneChunk) {
      out.add(out.ast.newEndDo(NONE, NONE));
    }
    out.place(done);
  }

  /** The end of a combined parallel region is barrier enough. */
  static boolean waits(DirectiveRegion region) {
    return !region.clauses.has(Clause.NOWAIT) && !region.isJoined();
  }

  void end() {
    out.after(region);
    if (region.isCancellable() && region.cancellableTeam() == null) {
      // In a procedure that a region calls. This barrier ends the construct's cancellation.
      out.test(RuntimeEntry.OMP_CANCELLABLE_BARRIER);
    } else if (waits(region) || region.isCancellable()) {
      out.barrier();
    }
  }
}
