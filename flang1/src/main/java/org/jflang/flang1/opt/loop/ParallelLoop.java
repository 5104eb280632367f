package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Dependence;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.LoopAnalyses;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.analysis.TripScalars;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;

/**
 * A counted loop whose trips touch no common storage, perhaps under a condition. It may then be
 * split between any of its statements, and moved below the loops inside it.
 */
final class ParallelLoop {
  /** With its integer variables substituted. */
  final LoopStmt loop;

  final LoopReferences references;
  final LoopBounds bounds;

  private final Compilation comp;
  private final LoopAnalyses analyses;
  private MemoryReference obstacle;

  private ParallelLoop(Compilation comp, LoopAnalyses analyses, LoopStmt loop, Definitions before) {
    this.comp = comp;
    this.analyses = analyses;
    this.loop = loop;
    references = analyses.references(before, loop);
    bounds = references.bounds(loop);
  }

  /**
   * Null unless the loop's form and its scalars allow it; {@link #condition} looks at the arrays.
   */
  static ParallelLoop of(
      Compilation comp, LoopAnalyses analyses, LoopStmt written, Definitions before) {
    return of(comp, analyses, written, before, scalar -> false);
  }

  /** The same, but for some scalars that the caller will reduce. */
  static ParallelLoop of(
      Compilation comp,
      LoopAnalyses analyses,
      LoopStmt written,
      Definitions before,
      AstWalker.NodeTest isReduced) {
    Effects effects = analyses.effects(written);
    if (!comp.ast.is(written.node, AstKind.LOOP)
        || effects.isOpaque()
        || !effects.isStraight()
        || effects.hasHint()) {
      return null;
    }
    for (int node : Stmt.nodes(written.body)) {
      if (comp.ast.kind(node).isLoops() && !comp.ast.is(node, AstKind.CONFORMANCE)) {
        return null;
      }
    }
    LoopStmt loop = new ForwardSubstitution(comp, analyses).apply(written, before);
    ParallelLoop candidate = new ParallelLoop(comp, analyses, loop, before);
    return candidate.hasOnlyPrivateScalars(isReduced) ? candidate : null;
  }

  private boolean hasOnlyPrivateScalars(AstWalker.NodeTest isReduced) {
    if (bounds == null || !bounds.hasUnitStep() || !references.tellAll()) {
      return false;
    }
    int control = comp.ast.loopControl(loop.node);
    TripScalars scalars = analyses.scalarsOf(loop);
    for (int scalar : references.effects.assignedScalars()) {
      if (!isReduced.test(scalar)
          && (analyses.isLiveAfter(loop, scalar)
              || (scalar != bounds.index() && !scalars.isPrivate(scalar)))) {
        return false;
      }
    }
    return references.isInvariant(comp.ast.loopControlFirst(control))
        && references.isInvariant(comp.ast.loopControlLast(control));
  }

  /** The same loop with a body that does the same. */
  ParallelLoop withBody(List<Stmt> body, Definitions before) {
    return new ParallelLoop(comp, analyses, loop.withBody(body), before);
  }

  RuntimeCondition condition() {
    return new Dependence(comp, analyses, references)
        .outerTripsAreIndependent(store -> obstacle = store);
  }

  /** The store that made {@link #condition} fail, or null. */
  MemoryReference obstacle() {
    return obstacle;
  }

  /** Whether the body has one value for an expression in all trips. */
  boolean isInvariant(@AstId int expr) {
    return expr == NONE || references.isInvariant(expr);
  }
}
