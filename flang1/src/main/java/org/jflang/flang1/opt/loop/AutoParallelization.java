package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.Objects;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.CallEffect;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.Reduction;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.Switch;
import org.jflang.shared.options.VectorMachine;

/**
 * Under {@code -Mconcur}, runs on threads the outermost loop of a nest whose trips are independent,
 * if it proves large enough.
 *
 * <pre>
 * do j = 1, m; BODY            if (m*n*work >= least) then; call parallel(REGION)
 *                              else; do j = 1, m; BODY
 * </pre>
 *
 * Its scalars must be of one trip, or be reduced. {@link ThreadedLoop} writes the region, on which
 * the later passes work as on any procedure.
 */
public final class AutoParallelization extends LoopPass {
  /** In simple scalar operations. Less does not repay starting a team and moving the data. */
  private static final long LEAST_WORK = 500_000;

  /** That of fetching a cache line, which may lie with another processor. */
  private static final int WORK_OF_A_LINE = 24;

  /** Of an inner loop whose limits cannot be worked out beforehand. */
  private static final int GUESSED_TRIPS = 8;

  /** Keeps the products of the estimate from overflowing. */
  private static final long MOST_COUNTED = 1L << 30;

  /** A region would keep a helper from being specialised for the short arrays that it may get. */
  private final boolean sparesSingleLoops;

  private AutoParallelization(Compilation comp, KeptAnalyses kept, Body body, boolean isHelper) {
    super(Optimization.AUTO_PARALLELIZATION, comp, kept, body);
    sparesSingleLoops = isHelper && !comp.options.has(Switch.PARALLEL_AT_ANY_SIZE);
  }

  public static void run(Compilation comp, KeptAnalyses kept, @SymId int[] procedures) {
    Ast ast = comp.ast;
    SymSet called = new SymSet();
    for (int procedure : procedures) {
      for (int node : new Body(comp, procedure).nodes()) {
        int call = CallEffect.callIn(ast, node);
        called.add(ast.is(call, AstKind.PLAIN_CALL) ? ast.plainCallProcedure(call) : NONE);
      }
    }
    for (int procedure : procedures) {
      if (!comp.syms.has(procedure, SymFact.REGION)) {
        new AutoParallelization(comp, kept, new Body(comp, procedure), called.contains(procedure))
            .run();
      }
    }
  }

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    // Each thread has its own floating-point flags.
    if (!(siblings.get(at) instanceof LoopStmt written)
        || !costs.isShortEnough(written)
        || (sparesSingleLoops && written.isInnermost())
        || analyses.observesExceptions()
        || analyses.isStrict()
        || AstWalker.any(ast, this::isThreadPrivate, Stmt.nodes(List.of(written)))) {
      return false;
    }
    LoopStmt plain = withOperandsRestored(written);
    List<Reduction> reductions = reductionsOf(plain);
    ParallelLoop outer =
        ParallelLoop.of(
            comp,
            analyses,
            plain,
            before,
            scalar -> reductions.stream().anyMatch(each -> each.target() == scalar));
    if (outer == null) {
      return false;
    }
    RuntimeCondition legal = outer.condition();
    if (legal.isNever()) {
      missedFor(written, outer.obstacle());
    }
    int isLarge =
        comp.options.has(Switch.PARALLEL_AT_ANY_SIZE)
            ? comp.build.logical(true)
            : ops.binary(
                Operator.GE, work(outer, List.of(outer.loop)), comp.build.index(LEAST_WORK));
    RuntimeCondition condition =
        RuntimeCondition.nonNegative(comp, outer.bounds.count().plus(-2)).and(legal);
    LoopVersioning versioning = new LoopVersioning(comp, ops, make, costs);
    if (comp.constants.is(isLarge, false)
        || !versioning.isWorthTesting(condition)
        || !tryApply(written)) {
      return false;
    }
    List<Stmt> onThreads = new ThreadedLoop(this, outer, reductions).write();
    int test = ops.and(versioning.test(condition), isLarge);
    replace(siblings, at, at + 1, finish(make.branch(written, test, onThreads, List.of(written))));
    return true;
  }

  private boolean isThreadPrivate(@AstId int node) {
    int variable = ast.isLvalue(node) ? analyses.aliasing.variableOf(node) : NONE;
    return comp.syms.has(variable, SymFlag.THREADPRIVATE)
        || comp.syms.has(comp.syms.container(variable), SymFlag.THREADPRIVATE);
  }

  /** That gives {@code m = max(m, x)} the form of a reduction again. */
  private LoopStmt withOperandsRestored(LoopStmt loop) {
    if (!analyses.effects(loop).isStraight() || analyses.effects(loop).isOpaque()) {
      return loop;
    }
    return loop.withBody(
        loop.isInnermost()
            ? SavedOperands.restored(comp, analyses, loop)
            : LoopBuilder.rewritten(
                loop.body,
                stmt ->
                    stmt instanceof LoopStmt inner ? List.of(withOperandsRestored(inner)) : null));
  }

  /** Those that give the same result in any order, or that the user lets differ. */
  private List<Reduction> reductionsOf(LoopStmt loop) {
    return Reduction.in(comp, loop, analyses.effects(loop)).stream()
        .filter(each -> ast.is(each.target(), AstKind.IDENT))
        .filter(each -> !analyses.aliasing.mayHaveOtherName(ast.identSym(each.target())))
        .filter(each -> isExact(each) || comp.options.has(Switch.PARALLEL_REDUCTIONS))
        .filter(each -> Reduction.isOnlyCombined(comp, loop, each.target(), step -> true))
        .toList();
  }

  private boolean isExact(Reduction reduction) {
    int type = ast.type(reduction.target());
    return !comp.types.isReal(type) && !comp.types.isComplex(type);
  }

  /** An estimate, which is evaluated before the loop. */
  private @AstId int work(ParallelLoop outer, List<Stmt> statements) {
    int total = comp.build.zero;
    for (Stmt stmt : statements) {
      int own;
      if (stmt instanceof LoopStmt loop) {
        own = atMostCounted(ops.times(trips(outer, loop), work(outer, loop.body)));
      } else if (stmt instanceof IfStmt branch) {
        own = ops.max(work(outer, branch.then), work(outer, branch.otherwise));
      } else {
        own =
            comp.build.index(
                costs.vectors.work(outer.references.effects, stmt.node)
                    + WORK_OF_A_LINE * linesPerTrip(outer, stmt));
      }
      total = ops.plus(total, own);
    }
    return total;
  }

  /** How many references of a statement go to another cache line in each innermost trip. */
  private static long linesPerTrip(ParallelLoop outer, Stmt stmt) {
    return outer.references.all().stream()
        .filter(
            each ->
                each.statement() == stmt
                    && each.isRegular()
                    && each.bounds().stream().allMatch(Objects::nonNull))
        .map(each -> each.bytesPerTrip(each.loops().size() - 1))
        .filter(
            step ->
                !step.isConstant() || Math.abs(step.constant()) >= VectorMachine.CACHE_LINE_BYTES)
        .count();
  }

  private @AstId int trips(ParallelLoop outer, LoopStmt loop) {
    LoopBounds bounds = outer.references.bounds(loop);
    if (bounds == null) {
      return comp.build.index(GUESSED_TRIPS);
    }
    // A triangle is taken to be half of its square.
    Affine atEnds =
        bounds
            .count()
            .substitute(outer.bounds.index(), outer.bounds.first())
            .plus(bounds.count().substitute(outer.bounds.index(), outer.bounds.last()));
    boolean isKnown =
        loop == outer.loop
            || (outer.references.isInvariant(atEnds)
                && analyses.speculation().isSafe(atEnds.terms()));
    if (!isKnown) {
      return comp.build.index(GUESSED_TRIPS);
    }
    int mean =
        ops.divide(make.defined(make.value(atEnds)), comp.build.index(2 * Math.abs(bounds.step())));
    return atMostCounted(ops.max(mean, comp.build.zero));
  }

  private @AstId int atMostCounted(@AstId int value) {
    return ops.min(value, comp.build.index(MOST_COUNTED));
  }
}
