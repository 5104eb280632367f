package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Dependence;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.Speculation;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.options.Optimization;

/**
 * Computes both arms of each branch in an innermost loop, blends the results and stores them once.
 * A subscript that a test chooses becomes two loads and a blend. Vectors then need neither masks
 * nor gathers, which many processors lack and others are slow at.
 *
 * <pre>
 * do i = 1, n                         if (q(0:n) is within its bounds) then
 *   k = i                               do i = 1, n
 *   if (u(i) &gt; 0) k = i - 1               v = merge(q(i - 1), q(i), u(i) &gt; 0)
 *   if (q(k) &lt; 0) then                    f(i) = merge(0, u(i)*v, v &lt; 0)
 *     f(i) = 0                        else ...
 *   else
 *     f(i) = u(i)*q(k)
 * </pre>
 *
 * That is legal if every way through a trip stores the same elements, no other reference of the
 * trip reaches these, and nothing that the source skips can fault, trap or signal visibly. A load
 * that might fault keeps its mask, where the processor has such loads.
 */
public final class IfConversion extends LoopPass {
  private record Blend(LoopStmt loop, RuntimeCondition legal, boolean choosesSubscripts) {}

  private IfConversion(Compilation comp, KeptAnalyses kept, Body body) {
    super(Optimization.IF_CONVERSION, comp, kept, body);
  }

  public static void run(Compilation comp, KeptAnalyses kept, Body body) {
    new IfConversion(comp, kept, body).run();
  }

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    Stmt written = siblings.get(at);
    LoopStmt loop = hasChoice(written) ? vectorCandidate(written) : null;
    if (loop == null || analyses.observesExceptions()) {
      return false;
    }
    LoopReferences original = analyses.references(before, loop);
    if (!suitsStrips(original, loop)
        || !costs.vectors.haveVectorForms(Stmt.nodes(loop.body))
        || !costs.vectors.carriesOnlyReductions(original, loop, scalar -> false)
        || hasSteadyBranch(original, loop)) {
      return false;
    }
    AstSet unsafe = new AstSet();
    Blend blend = blend(loop, before, unsafe);
    if (blend != null && !unsafe.isEmpty()) {
      blend = mayMask(unsafe, original, loop) ? blend(loop, before, unsafe) : null;
    }
    LoopVersioning versioning = new LoopVersioning(comp, ops, make, costs);
    if (blend == null || !versioning.isWorthTesting(blend.legal) || !tryApply(loop)) {
      return false;
    }
    LoopStmt otherwise = blend.choosesSubscripts ? make.inScalars(loop) : loop;
    List<Stmt> code = versioning.choose(loop, blend.legal, List.of(blend.loop), List.of(otherwise));
    replace(siblings, at, at + 1, finish(code));
    return true;
  }

  /** Null unless it pays. It masks the loads that are known to be unsafe, and adds any others. */
  private Blend blend(LoopStmt loop, Definitions before, AstSet unsafe) {
    BlendedTrip trip = new BlendedTrip(this, loop, unsafe);
    List<Stmt> body = trip.body();
    if (body == null) {
      return null;
    }
    LoopStmt blended = loop.withBody(body);
    LoopReferences references = analyses.references(before, blended);
    if (!references.tellAll()
        || !references.all().stream().allMatch(costs.vectors::isStream)
        || !costs.vectors.shouldBlend(loop, blended)) {
      return null;
    }
    Dependence dependence = new Dependence(comp, analyses, references);
    LoopBounds bounds = references.bounds(blended);
    RuntimeCondition legal = RuntimeCondition.ALWAYS;
    for (int read : trip.speculativeReads()) {
      RuntimeCondition safe = whenSafe(read, trip, references, dependence);
      if (safe.isNever()) {
        unsafe.add(read);
      }
      legal = legal.and(safe);
    }
    if (!legal.isNever()) {
      legal = legal.and(storesMayWait(dependence, bounds, loop));
    }
    if (!legal.isAlways()) {
      legal = RuntimeCondition.nonNegative(comp, bounds.count().plus(-1)).and(legal);
    }
    return new Blend(blended, legal, trip.choosesSubscripts());
  }

  private boolean mayMask(AstSet unsafe, LoopReferences references, LoopStmt loop) {
    for (int read : unsafe.toArray()) {
      if (ast.is(read, AstKind.IDENT)
          || references.isInvariant(ast.memoryAddress(read))
          || !costs.vectors.hasMaskedLoads(ast.type(read))) {
        comp.optimizations.missed(
            Optimization.IF_CONVERSION,
            comp.std.position(loop.row),
            (reasons, position, pass) -> reasons.missedForUnsafeLoad(position, pass, nameOf(read)));
        return false;
      }
    }
    return true;
  }

  private boolean hasChoice(Stmt stmt) {
    return stmt instanceof LoopStmt loop
        && loop.isInnermost()
        && AstWalker.any(
            ast,
            node -> ast.is(node, AstKind.IF_THEN) || ast.is(node, AstKind.SELECT),
            Stmt.nodes(loop.body));
  }

  /** A test that reads no data of the trip is foreseen, and may well guard an array's edge. */
  private boolean hasSteadyBranch(LoopReferences references, LoopStmt loop) {
    int index = references.bounds(loop).index();
    for (int node : Stmt.nodes(loop.body)) {
      int test = ast.is(node, AstKind.IF_THEN) ? ast.ifThenCondition(node) : NONE;
      if (test != NONE
          && !AstWalker.any(
              ast,
              part -> ast.isLvalue(part) && part != index && !references.isInvariant(part),
              test)) {
        return true;
      }
    }
    return false;
  }

  private RuntimeCondition whenSafe(
      @AstId int read, BlendedTrip trip, LoopReferences references, Dependence dependence) {
    Speculation speculation = analyses.speculation();
    if (ast.is(read, AstKind.IDENT) && references.effects.uses(read)) {
      return speculation.whenPresent(read);
    }
    for (MemoryReference load : references.all()) {
      if (load.memory() == read && !speculation.isSafe(read)) {
        RuntimeCondition exists =
            trip.visitsNeighbourOf(read)
                ? RuntimeCondition.ALWAYS
                : speculation.whenAllocated(load);
        return exists.and(dependence.staysWithinExtents(load));
      }
    }
    return RuntimeCondition.ALWAYS;
  }

  /** A trip has been given what it stores under the same name; a later trip may store it again. */
  private RuntimeCondition storesMayWait(Dependence dependence, LoopBounds bounds, LoopStmt loop) {
    return dependence.forAllPairs(
        (store, other) ->
            other.memory() == store.memory() && store.movesWith(0)
                ? RuntimeCondition.ALWAYS
                : dependence.unless(
                    /* one= */ other,
                    /* other= */ store,
                    1,
                    distances ->
                        !other.isWrite()
                            && distances.get(0) != null
                            && distances.get(0).isConstant()
                            && distances.get(0).constant() * bounds.step() > 0),
        store -> missedFor(loop, store));
  }
}
